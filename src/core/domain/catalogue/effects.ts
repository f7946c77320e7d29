import {
  portionsOf,
  productIdsOf,
  withoutEmptyPortions,
  type Condition,
  type FormulaContent,
} from '../formula/formula';
import {
  inUse,
  scoreOf,
  type Catalogue,
  type CatalogueEntry,
  type Indicator,
  type Product,
} from './catalogue';
import { isNotableKnowledge, isNotableMixScore, knowledgeValue, mixScore } from './scoring';

/** An entry with a value from -100 to 100. */
export interface Effect<Entry extends CatalogueEntry> {
  entry: Entry;
  value: number;
}

const bestFirst = (one: { value: number }, other: { value: number }): number =>
  other.value - one.value;

/** The ids of the chosen indicators that a product helps, and of those it harms, strongest first. */
export function reasonsFor(
  product: Product,
  conditions: readonly Condition[],
): Record<'helps' | 'harms', number[]> {
  const ids = conditions
    .map((condition) => condition.skinIndicatorId)
    .sort((one, other) => Math.abs(scoreOf(product, other)) - Math.abs(scoreOf(product, one)));
  return {
    helps: ids.filter((id) => scoreOf(product, id) > 0),
    harms: ids.filter((id) => scoreOf(product, id) < 0),
  };
}

/** The catalogue has no scores for what it has retired, which is not the same as scores of 0. */
export function areScoresGone(
  formula: FormulaContent,
  indicatorId: number,
  catalogue: Catalogue,
): boolean {
  const ids = productIdsOf(withoutEmptyPortions(formula));
  const isGone = (entry: CatalogueEntry | undefined): boolean => entry?.retired ?? true;
  return (
    isGone(catalogue.indicators.get(indicatorId)) ||
    (ids.length > 0 && ids.every((id) => isGone(catalogue.products.get(id))))
  );
}

export interface ConditionOutlook {
  indicatorId: number;
  helper: Effect<Product> | undefined;
  /** Each one is named, so that harm is never averaged away. Worst first. */
  harms: Effect<Product>[];
}

/** What the whole formula does for each chosen condition. */
export function conditionOutlooks(
  formula: FormulaContent,
  products: Catalogue['products'],
): ConditionOutlook[] {
  const used = productIdsOf(withoutEmptyPortions(formula)).flatMap((id) => products.get(id) ?? []);
  return formula.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId: indicatorId }) => {
    const effects = used
      .map((entry) => ({ entry, value: knowledgeValue(scoreOf(entry, indicatorId)) }))
      .sort(bestFirst);
    return {
      indicatorId,
      helper: effects.find(({ value }) => value > 0),
      harms: effects.filter(({ value }) => value < 0).reverse(),
    };
  });
}

/** The indicators, chosen or not, on which the jar as a whole has a marked effect. */
export function mixEffects(formula: FormulaContent, catalogue: Catalogue): Effect<Indicator>[] {
  const portions = portionsOf(formula);
  return inUse(catalogue.indicators)
    .map((entry) => ({ entry, value: mixScore(portions, entry.id, catalogue.products) }))
    .filter(({ value }) => isNotableMixScore(value))
    .sort(bestFirst);
}

/** The indicators that a product markedly affects, or the products that affect an indicator. */
export function notableEffects(
  subject: Product | Indicator,
  catalogue: Catalogue,
): Effect<Product | Indicator>[] {
  const scores =
    'kind' in subject
      ? inUse(catalogue.indicators).map((entry) => ({ entry, score: scoreOf(subject, entry.id) }))
      : inUse(catalogue.products).map((entry) => ({ entry, score: scoreOf(entry, subject.id) }));
  return scores
    .map(({ entry, score }) => ({ entry, value: knowledgeValue(score) }))
    .filter(({ value }) => isNotableKnowledge(value))
    .sort(bestFirst);
}
