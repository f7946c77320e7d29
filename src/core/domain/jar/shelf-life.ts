import type { Catalogue } from '../catalogue/catalogue';
import { portionsOf, type FormulaContent } from '../formula/formula';

/** A calendar day, such as `2025-03-31`. It has no time zone, so clock changes cannot shift it. */
export type Day = string;

/** About one renewal of the outer skin, after which a cream's effect can be judged. */
export const REVIEW_AFTER_DAYS = 28;
const MS_PER_DAY = 86_400_000;

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * MS_PER_DAY).toISOString().slice(0, 10);
}

export interface ShelfLife {
  /** Set by the component that keeps least long. Undefined if none states its days. */
  useBy: Day | undefined;
  /** The components that state no days of use, and so may spoil sooner. */
  unknownIds: number[];
}

export function shelfLifeOf(
  formula: FormulaContent,
  products: Catalogue['products'],
  mixedOn: Day,
): ShelfLife {
  const ids = portionsOf(formula).flatMap(({ productId, volume }) => (volume > 0 ? productId : []));
  const daysOf = (id: number): number | null => products.get(id)?.usage?.daysAfterMixing ?? null;
  const days = daysOfUse(formula, products);
  return {
    useBy: days === undefined ? undefined : addDays(mixedOn, days),
    unknownIds: ids.filter((id) => daysOf(id) === null),
  };
}

/** The fewest days of use among the components. Undefined if none states any. */
export function daysOfUse(
  formula: FormulaContent,
  products: Catalogue['products'],
): number | undefined {
  const stated = portionsOf(formula).flatMap(({ productId, volume }) =>
    volume > 0 ? (products.get(productId)?.usage?.daysAfterMixing ?? []) : [],
  );
  return stated.length > 0 ? Math.min(...stated) : undefined;
}

/** When the client should come back: after four weeks, or on the cream's last day if sooner. */
export function usualReviewDay(start: Day, useBy: Day | null | undefined): Day {
  const usual = addDays(start, REVIEW_AFTER_DAYS);
  return useBy && useBy < usual ? useBy : usual;
}

/** A day that the consultant has chosen stands, unless it has passed by `start`. */
export function reviewDayOf(
  formula: FormulaContent & { reviewOn?: Day },
  products: Catalogue['products'],
  start: Day,
): Day {
  if (formula.reviewOn && formula.reviewOn >= start) return formula.reviewOn;
  return usualReviewDay(start, shelfLifeOf(formula, products, start).useBy);
}
