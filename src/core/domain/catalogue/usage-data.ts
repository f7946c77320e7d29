import * as v from 'valibot';
import { text } from '../values';
import { CompositionSchema, DensitySchema, MAX_INCI_LENGTH } from './composition';

export { MAX_INCI_LENGTH };
export const MAX_DAYS_AFTER_MIXING = 1095;

export const TIMES_OF_USE = ['ANY', 'MORNING', 'EVENING'] as const;
export type TimeOfUse = (typeof TIMES_OF_USE)[number];

/** Where a care product goes in a routine, first to last. */
export const LAYERS = ['TONER', 'SERUM', 'CREAM', 'SUNSCREEN'] as const;

export const UsageDataSchema = v.object({
  /** The ingredient list, which is the same in every language. */
  inci: v.optional(text(MAX_INCI_LENGTH), ''),
  /** The same list, with percentages by weight. Read it through `compositionOf`. */
  composition: v.optional(CompositionSchema, () => []),
  density: v.optional(DensitySchema, 1),
  /** The key of a plain text, like a product's name and description. */
  precautionsKey: v.nullish(v.string(), null),
  /** How long a mix that holds this product may be used. */
  daysAfterMixing: v.nullish(
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_DAYS_AFTER_MIXING)),
    null,
  ),
  timeOfUse: v.optional(v.picklist(TIMES_OF_USE), 'ANY'),
  /** Whether its user needs sun protection by day. See `safety/sun.ts` for where nobody has said. */
  needsSunscreen: v.optional(v.boolean()),
  layer: v.optional(v.picklist(LAYERS), 'SERUM'),
});
export type UsageData = v.InferOutput<typeof UsageDataSchema>;
