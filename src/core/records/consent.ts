import { ConsentSchema } from '@/core/domain/consent/consent';
import { clientType } from './client';
import { defineRecord } from './define-record';

/** A form that a client signed, or a withdrawal. `presentChoices` reads a client's together. */
export const consentType = defineRecord({
  type: 'consent',
  schema: ConsentSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType },
});
