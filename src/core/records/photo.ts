import { isWithdrawn, MAX_PHOTOS_PER_SALON, PhotoSchema } from '@/core/domain/photo/photo';
import { clientType } from './client';
import { consentType } from './consent';
import { defineRecord } from './define-record';

export const photoType = defineRecord({
  type: 'photo',
  schema: PhotoSchema,
  merge: 'immutable',
  refs: { clientUuid: clientType },
  hasAttachment: true,
  salonLimit: { count: MAX_PHOTOS_PER_SALON, refusalKey: 'ERROR_PHOTO_SALON_FULL' },
  endedBy: { type: consentType, ends: isWithdrawn },
});
