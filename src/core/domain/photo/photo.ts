import * as v from 'valibot';
import { CONSENT_LIMITS, type Consent } from '../consent/consent';
import { DaySchema, UuidSchema } from '../values';

export const MAX_PHOTOS_PER_SALON = 5000;

export const PhotoSchema = v.object({
  clientUuid: UuidSchema,
  /** The day on which it was taken or added, on the salon's calendar. */
  takenOn: DaySchema,
  /** The client's earlier refusals of photos, which a new yes had lifted when this one was taken. */
  liftedRefusalUuids: v.pipe(
    v.array(UuidSchema),
    v.maxLength(CONSENT_LIMITS.seen, 'ERROR_TOO_MANY'),
  ),
});
export type Photo = v.InferOutput<typeof PhotoSchema>;

type Statement = Pick<Consent, 'choices'> & { uuid: string };

export const refusalsAmong = (consents: readonly Statement[]): string[] =>
  consents.filter(({ choices }) => choices.photos === false).map(({ uuid }) => uuid);

/** No clock is read: a no takes every photo whose tablet had not heard of it, whatever follows. */
export const isWithdrawn = (photo: Photo, consents: readonly Statement[]): boolean =>
  refusalsAmong(consents).some((uuid) => !photo.liftedRefusalUuids.includes(uuid));
