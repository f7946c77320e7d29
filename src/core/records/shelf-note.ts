import { ShelfNoteSchema } from '@/core/domain/shelf/shelf';
import { defineRecord } from './define-record';

export const shelfNoteType = defineRecord({
  type: 'shelfNote',
  schema: ShelfNoteSchema,
  merge: 'immutable',
});
