import { batchType } from './batch';
import { cardMergeType } from './card-merge';
import { clientType } from './client';
import { conflictType } from './conflict';
import { consentType } from './consent';
import type { RecordType } from './define-record';
import { formulaType } from './formula';
import { lotCorrectionType } from './lot-correction';
import { pdfChoiceType } from './pdf-choice';
import { photoType } from './photo';
import { priceTermsType, priceType, saleType } from './prices';
import { patchTestType, reactionType } from './reaction';
import { recallCallType } from './recall-call';
import { reminderType } from './reminder';
import { shelfNoteType } from './shelf-note';
import { visitType } from './visit';

/** The types that sync. Each stands after those that it names: they are applied in this order. */
export type Registry = readonly RecordType[];

export const RECORD_TYPES: Registry = [
  clientType,
  cardMergeType,
  formulaType,
  batchType,
  conflictType,
  consentType,
  pdfChoiceType,
  photoType,
  lotCorrectionType,
  patchTestType,
  reactionType,
  shelfNoteType,
  priceTermsType,
  priceType,
  saleType,
  visitType,
  reminderType,
  recallCallType,
];

export const findType = (registry: Registry, name: string): RecordType | undefined =>
  registry.find(({ type }) => type === name);
