import {
  productsWithIds,
  type Catalogue,
  type Product,
  type ProductKind,
} from '../catalogue/catalogue';
import { reasonsFor } from '../catalogue/effects';
import type { Sensitivities } from '../catalogue/safety-data';
import type { Condition } from '../formula/formula';
import { isSunscreen, lackingSunscreen } from '../safety/sun';
import { candidatesOf, type Gap, type Shortlist } from './candidates';
import { proposeCream, type ProposedCream } from './propose-cream';

/** In scores looked at. docs/performance.md gives the time that it comes to. */
const WORK_BUDGET = 3_000_000;

export interface ProposalRequest {
  catalogue: Catalogue;
  conditions: readonly Condition[];
  /** The jar's maximum, in millilitres. */
  jarVolume: number;
  client?: Sensitivities;
  /** These stay in whatever their scores and cautions, which the checks then warn of. */
  pinnedIds?: readonly number[];
  /** Treated as products that the client avoids. */
  leftOutIds?: readonly number[];
  /** These are left out, unless they are pinned. */
  outOfStockIds?: ReadonlySet<number>;
  /** Settles ties. Without it they keep the catalogue's order. */
  compareNames?: (one: Product, other: Product) => number;
  budget?: number;
}

export interface Proposal extends Omit<ProposedCream, 'gaps'> {
  cleanserIds: number[];
  /** Care products, a sunscreen where a product asks for one, and any pinned colour products. */
  careIds: number[];
  /** Why a part is empty. */
  gaps: Record<'base' | 'actives' | 'cleanser' | 'care', Gap | undefined>;
  /** For each product, the chosen conditions that it helps, strongest first. */
  purposes: { productId: number; indicatorIds: number[] }[];
  /** The chosen conditions that no proposed product helps. */
  unaddressedIds: number[];
}

const idsOf = (products: readonly Product[]): number[] => products.map((product) => product.id);

/** Proposes a whole formula. The same request always gives the same proposal. */
export function propose(request: ProposalRequest): Proposal {
  const { catalogue, conditions, jarVolume, leftOutIds, compareNames, outOfStockIds } = request;
  const client = request.client && {
    ...request.client,
    avoidedProductIds: [...request.client.avoidedProductIds, ...(leftOutIds ?? [])],
  };
  const products = [...catalogue.products.values()];
  if (compareNames) products.sort(compareNames);
  const pins = productsWithIds(request.pinnedIds ?? [], catalogue.products);

  const pinned = (kind: ProductKind): Product[] => pins.filter((pin) => pin.kind === kind);
  const candidates = (kind: ProductKind): Shortlist =>
    candidatesOf(kind, {
      products,
      conditions,
      client,
      synonyms: catalogue.synonyms,
      outOfStockIds,
    });
  const pinnedOrBest = (kind: ProductKind): Shortlist => {
    if (pinned(kind).length > 0) return { products: pinned(kind) };
    const list = candidates(kind);
    return { ...list, products: list.products.slice(0, 1) };
  };

  const cream = proposeCream({
    bases: candidates('BASE'),
    actives: candidates('ACTIVE'),
    pinnedBase: pinned('BASE')[0],
    pinnedActives: pinned('ACTIVE'),
    conditions,
    substances: [...(catalogue.substances?.values() ?? [])],
    jarVolume,
    budget: request.budget ?? WORK_BUDGET,
  });
  const [cleansers, care] = [pinnedOrBest('CLEANING'), pinnedOrBest('CARE')];
  // A sunscreen is an extra, so pinning one leaves the place of the care product open.
  if (pinned('CARE').length > 0 && care.products.every(isSunscreen)) {
    const best = candidates('CARE').products.slice(0, 1);
    care.products.unshift(...best.filter((product) => !isSunscreen(product)));
  }
  const cleanserIds = idsOf(cleansers.products);
  const mixedIds = [cream.base, ...cream.actives].flatMap((portion) => portion?.productId ?? []);

  const chosen = [
    ...productsWithIds(mixedIds, catalogue.products),
    ...cleansers.products,
    ...care.products,
  ];
  const sunscreens = lackingSunscreen(chosen).length > 0 ? products.filter(isSunscreen) : [];
  const sunscreen = candidatesOf(
    'CARE',
    { products: sunscreens, conditions, client, synonyms: catalogue.synonyms, outOfStockIds },
    { mustHelp: false },
  ).products.slice(0, 1);
  const careIds = idsOf([...care.products, ...sunscreen, ...pinned('COLOR')]);

  const purposes = productsWithIds(
    [...mixedIds, ...cleanserIds, ...careIds],
    catalogue.products,
  ).map((product) => ({
    productId: product.id,
    indicatorIds: reasonsFor(product, conditions).helps,
  }));
  const addressed = new Set(purposes.flatMap((purpose) => purpose.indicatorIds));

  return {
    ...cream,
    cleanserIds,
    careIds,
    gaps: { ...cream.gaps, cleanser: cleansers.gap, care: care.gap },
    purposes,
    unaddressedIds: conditions
      .map((condition) => condition.skinIndicatorId)
      .filter((id) => !addressed.has(id)),
  };
}
