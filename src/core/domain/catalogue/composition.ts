import * as v from 'valibot';
import { PercentSchema, toPpm } from '../share';
import { text } from '../values';
import { listNames, parseIngredientList, type Ingredient } from './ingredient-list';

export const MAX_INCI_LENGTH = 2000;
/** With room for percentages and bullets. */
export const MAX_PASTED_LENGTH = 4000;

/** Suppliers round their figures, so a list may miss 100% by this much. */
const ROUNDING_PERCENT = 1;

type Share = Pick<Ingredient, 'percent'>;

const totalPpm = (composition: readonly Share[]): number =>
  composition.reduce((total, { percent }) => total + toPpm(percent ?? 0), 0);

const fitsTheWhole = (composition: Ingredient[]): boolean =>
  totalPpm(composition) <= toPpm(100 + ROUNDING_PERCENT);

/** The names become `usage.inci`, which older apps hold to its length. */
const fitsTheText = (composition: Ingredient[]): boolean =>
  listNames(composition).length <= MAX_INCI_LENGTH;

export const CompositionSchema = v.array(
  v.object({
    inci: v.pipe(v.string(), v.trim(), v.nonEmpty(), text(MAX_INCI_LENGTH)),
    percent: v.nullish(PercentSchema, null),
  }),
);

export const PostedCompositionSchema = v.pipe(
  CompositionSchema,
  v.check(fitsTheText, 'ERROR_COMPOSITION_TOO_LONG'),
  v.check(fitsTheWhole, 'ERROR_COMPOSITION_OVER_100'),
);

/** A list as it is pasted into the editor or a workbook. */
export const PastedCompositionSchema = v.pipe(
  text(MAX_PASTED_LENGTH),
  v.transform(parseIngredientList),
  v.check(fitsTheWhole, 'ERROR_COMPOSITION_OVER_100'),
  v.check((rows) => v.is(CompositionSchema, rows), 'ERROR_PERCENT_STEP'),
  v.check(fitsTheText, 'ERROR_COMPOSITION_TOO_LONG'),
);

/** In grams per millilitre. */
export const DensitySchema = v.pipe(v.number(), v.minValue(0.1), v.maxValue(10));

/** Reads an INCI text, which may say anything. Percentages that cannot be true are left out. */
export function readComposition(inci: string): Ingredient[] {
  const parsed = parseIngredientList(inci);
  const isSound = v.is(CompositionSchema, parsed) && fitsTheWhole(parsed);
  return isSound ? parsed : parsed.map((row) => ({ ...row, percent: null }));
}

/** Data from before compositions has the text alone. */
export const compositionOf = (usage?: { inci: string; composition: Ingredient[] }): Ingredient[] =>
  usage?.composition.length ? usage.composition : readComposition(usage?.inci ?? '');

/** Whether every ingredient from 1% up has its percentage: the others can make up the rest. */
export function isQuantified(composition: readonly Share[]): boolean {
  const unstated = composition.filter(({ percent }) => percent === null).length;
  const total = totalPpm(composition);
  return total > 0 && total >= toPpm(100 - ROUNDING_PERCENT - unstated);
}
