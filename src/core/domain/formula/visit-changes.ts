import { fromTenths, toTenths } from '../volume';
import { portionsOf, type FormulaContent, type Priority, type ShelfLine } from './formula';

/** An entry that came (no `before`), went (no `after`), or stayed with another value. */
export interface Change<Value> {
  id: number;
  before: Value | undefined;
  after: Value | undefined;
}

export interface Dose {
  volume: number;
  /** Of the volume mixed, to one decimal. It tells a stronger cream from a larger jar. */
  percent: number;
}

const COMMENTS = {
  cream: (formula: FormulaContent) => formula.specialMixedProducts.comment,
  cleansers: (formula: FormulaContent) => formula.washComment,
  care: (formula: FormulaContent) => formula.readyComment,
};
export const PRODUCT_GROUPS = ['cream', 'cleansers', 'care'] as const;
export type ProductGroup = (typeof PRODUCT_GROUPS)[number];

export interface VisitChanges {
  conditions: Change<Priority>[];
  cream: Change<Dose>[];
  /** The value of a product that is handed over as it is, is its comment. */
  cleansers: Change<string>[];
  care: Change<string>[];
  /** The groups whose own comment differs. */
  comments: ProductGroup[];
}

/** What came, then what changed, then what went. */
function changesBetween<Value>(
  before: ReadonlyMap<number, Value>,
  after: ReadonlyMap<number, Value>,
  measure: (value: Value) => unknown = (value) => value,
): Change<Value>[] {
  const came = [...after.keys()].filter((id) => !before.has(id));
  const went = [...before.keys()].filter((id) => !after.has(id));
  const changed = [...after].flatMap(([id, value]) => {
    const earlier = before.get(id);
    return earlier !== undefined && measure(earlier) !== measure(value) ? id : [];
  });
  return [...came, ...changed, ...went].map((id) => ({
    id,
    before: before.get(id),
    after: after.get(id),
  }));
}

function prioritiesOf({ skinIndicatorWithPriorityDtos }: FormulaContent): Map<number, Priority> {
  return new Map(
    skinIndicatorWithPriorityDtos.map((line) => [line.skinIndicatorId, line.priority]),
  );
}

/** A product's lines are added up, and one of which nothing was mixed is not in the jar. */
function dosesOf(formula: FormulaContent): Map<number, Dose> {
  const tenthsById = new Map<number, number>();
  let total = 0;
  for (const { productId, volume } of portionsOf(formula)) {
    if (volume === 0) continue;
    tenthsById.set(productId, (tenthsById.get(productId) ?? 0) + toTenths(volume));
    total += toTenths(volume);
  }
  return new Map(
    [...tenthsById].map(([id, tenths]) => [
      id,
      { volume: fromTenths(tenths), percent: Math.round((1000 * tenths) / total) / 10 },
    ]),
  );
}

const commentsOf = (lines: ShelfLine[]): Map<number, string> =>
  new Map(lines.map(({ productId, comment }) => [productId, comment.trim()]));

/** What a consultant did differently at the later of two visits. The order of lines is no change. */
export function compareVisits(before: FormulaContent, after: FormulaContent): VisitChanges {
  return {
    conditions: changesBetween(prioritiesOf(before), prioritiesOf(after)),
    cream: changesBetween(dosesOf(before), dosesOf(after), ({ percent }) => percent),
    cleansers: changesBetween(commentsOf(before.washProducts), commentsOf(after.washProducts)),
    care: changesBetween(commentsOf(before.readyProducts), commentsOf(after.readyProducts)),
    comments: PRODUCT_GROUPS.filter(
      (group) => COMMENTS[group](before).trim() !== COMMENTS[group](after).trim(),
    ),
  };
}
