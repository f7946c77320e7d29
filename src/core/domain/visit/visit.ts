import * as v from 'valibot';
import { MAX_COMMENT_LENGTH, MAX_LINES } from '../formula/formula';
import { DaySchema, IdSchema, text, UuidSchema } from '../values';

/** From none to very severe. */
export const SEVERITIES = [0, 1, 2, 3, 4] as const;
export type Severity = (typeof SEVERITIES)[number];

export const REGULARITIES = ['DAILY', 'MOST_DAYS', 'RARELY', 'NEVER'] as const;

const RatingSchema = v.object({ skinIndicatorId: IdSchema, severity: v.picklist(SEVERITIES) });
export type Rating = v.InferOutput<typeof RatingSchema>;

/** How a client's skin was on one day: at a consultation, or at a follow-up. */
export const VisitSchema = v.object({
  clientUuid: UuidSchema,
  day: DaySchema,
  severities: v.pipe(
    v.array(RatingSchema),
    v.maxLength(MAX_LINES, 'ERROR_TOO_MANY'),
    v.checkItems(
      (rating, index, all) =>
        all.findIndex((each) => each.skinIndicatorId === rating.skinIndicatorId) === index,
    ),
  ),
  /** The consultation in which they were rated. Null for a follow-up. */
  formulaUuid: v.nullish(UuidSchema, null),
  /** The jar that a follow-up is about, and how regularly the client used it. */
  batchUuid: v.nullish(UuidSchema, null),
  regularity: v.nullish(v.picklist(REGULARITIES), null),
  /** For the salon. Only the client's export holds it, never a sheet or a label. */
  note: v.optional(text(MAX_COMMENT_LENGTH), ''),
});
export type Visit = v.InferOutput<typeof VisitSchema>;

/** Whether the cream was on the skin often enough for a change, or a quiet skin, to say anything. */
export const wasUsedRegularly = ({ regularity }: Pick<Visit, 'regularity'>): boolean =>
  regularity === 'DAILY' || regularity === 'MOST_DAYS';

export const emptyVisit = (clientUuid: string, day: string): Visit =>
  v.parse(VisitSchema, { clientUuid, day, severities: [] });

export const isFollowUp = ({ formulaUuid }: Visit): boolean => formulaUuid === null;
