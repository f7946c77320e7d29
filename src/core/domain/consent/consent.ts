import * as v from 'valibot';
import { LocaleKeySchema } from '../locale';
import { StorableTimeSchema, text, UuidSchema } from '../values';
import { SignatureSchema } from './signature';

/** What a client agrees to, each apart from the others. */
export const PURPOSES = ['healthData', 'photos', 'statistics'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** A wording is the longest text that an administrator can save, with room for the salon's name. */
export const CONSENT_LIMITS = { wording: 60_000, seen: 1000 };

/** The words on the screen, since an administrator may change the texts afterwards. */
const WordingSchema = v.object({
  text: text(CONSENT_LIMITS.wording),
  ...v.entriesFromList(PURPOSES, text(CONSENT_LIMITS.wording)),
});
export type Wording = v.InferOutput<typeof WordingSchema>;

/** A signed form answers every purpose. A withdrawal says no to some, and has no signature. */
export const ConsentSchema = v.object({
  clientUuid: UuidSchema,
  /** By the tablet's clock, so it is shown but decides nothing. */
  statedAt: StorableTimeSchema,
  language: LocaleKeySchema,
  wording: WordingSchema,
  choices: v.object(v.entriesFromList(PURPOSES, v.optional(v.boolean()))),
  signature: v.nullable(SignatureSchema),
  /** The client's earlier consent records that the tablet held. They give the order. */
  seenUuids: v.pipe(v.array(UuidSchema), v.maxLength(CONSENT_LIMITS.seen, 'ERROR_TOO_MANY')),
});
export type Consent = v.InferOutput<typeof ConsentSchema>;
