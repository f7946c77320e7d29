import { scoreOf, type Product, type ProductKind } from '../catalogue/catalogue';
import type { Synonyms } from '../catalogue/ingredient-names';
import { rankProducts } from '../catalogue/ranking';
import type { Sensitivities } from '../catalogue/safety-data';
import type { Condition } from '../formula/formula';
import { isWhollyRecalled } from '../lot/recall-match';
import { suitabilityOf, type Suitability } from '../safety/suitability';

/** Why no product of a kind is proposed: the test that the last ones left failed. */
export type Gap =
  | 'NONE_IN_OFFER'
  | 'RECALLED'
  | 'ALL_HARM'
  | 'CLIENT_MUST_AVOID'
  | 'NOT_ASSESSED'
  | 'NOT_CHECKED'
  | 'NONE_HELPS'
  | 'OUT_OF_STOCK'
  | 'BREAKS_LIMITS'
  | 'NO_BASE';

export interface Shortlist {
  /** Best-ranked first. */
  products: Product[];
  /** Set when there are none. */
  gap?: Gap;
}

export function narrowed(list: Shortlist, gap: Gap, keeps: (item: Product) => boolean): Shortlist {
  const products = list.products.filter(keeps);
  return products.length > 0 ? { products } : { products, gap: list.gap ?? gap };
}

interface Consultation {
  /** Ties keep this order. */
  products: readonly Product[];
  conditions: readonly Condition[];
  client: Sensitivities | undefined;
  synonyms: Synonyms | undefined;
  outOfStockIds?: ReadonlySet<number>;
}

/** With `mustHelp` off, a product that does nothing for the conditions is a candidate too. */
export function candidatesOf(
  kind: ProductKind,
  consultation: Consultation,
  { mustHelp = kind === 'ACTIVE' || kind === 'CARE' } = {},
): Shortlist {
  const { products, conditions, client, synonyms, outOfStockIds } = consultation;
  const ofKind = products.filter((product) => product.kind === kind);
  const scoresOf = (product: Product): number[] =>
    conditions.map((condition) => scoreOf(product, condition.skinIndicatorId));
  const verdictOn = (product: Product): Suitability['verdict'] =>
    suitabilityOf(product, client, synonyms).verdict;

  const tests: [Gap, (product: Product) => boolean][] = [
    ['NONE_IN_OFFER', (product) => product.inOffer],
    ['RECALLED', (product) => !isWhollyRecalled(product)],
    ['ALL_HARM', (product) => scoresOf(product).every((score) => score >= 0)],
    ['CLIENT_MUST_AVOID', (product) => verdictOn(product) !== 'AVOID'],
    ['NOT_ASSESSED', (product) => verdictOn(product) !== 'NOT_ASSESSED'],
    ['NOT_CHECKED', (product) => verdictOn(product) !== 'NOT_CHECKED'],
  ];
  // A base and a cleanser are needed anyway. Other products need a good enough score.
  if (mustHelp) {
    tests.push(['NONE_HELPS', (product) => scoresOf(product).some((score) => score > 0)]);
  }
  tests.push(['OUT_OF_STOCK', ({ id }) => !outOfStockIds?.has(id)]);
  return tests.reduce<Shortlist>((list, [gap, keeps]) => narrowed(list, gap, keeps), {
    products: rankProducts(ofKind, conditions).map((ranked) => ranked.product),
  });
}
