import { productsWithIds, type Catalogue, type Product } from '../catalogue/catalogue';
import type { Sensitivities } from '../catalogue/safety-data';
import { productIdsOf, type FormulaContent, type Portion } from '../formula/formula';
import { setVolume } from '../formula/formula-edits';
import { hasUnusualBaseVolume, jarOf, similarJar } from '../jar/jar';
import { unacknowledged } from '../safety/acknowledgements';
import { checkFormula } from '../safety/check-formula';
import { isSunscreen } from '../safety/sun';
import { stepVolume } from '../volume';
import { candidatesOf } from './candidates';
import { coverageOf } from './coverage';

const MAX_OFFERS = 3;

interface SwapRequest {
  formula: FormulaContent;
  /** The product that goes. */
  outgoing: Product;
  catalogue: Catalogue;
  client?: Sensitivities;
  outOfStockIds?: ReadonlySet<number>;
  /** The suspects of a reaction. */
  leftOutIds?: readonly number[];
}

export interface Swap {
  product: Product;
  /** With that product in the place of the outgoing one. */
  formula: FormulaContent;
}

/** A line's comment was about the outgoing product, and goes with it. */
function replaced({ formula, outgoing }: SwapRequest, { id }: Product): FormulaContent {
  const swap = <Line extends Portion>(lines: Line[], fresh = {}): Line[] =>
    lines.map((line) =>
      line.productId === outgoing.id ? { ...line, ...fresh, productId: id } : line,
    );
  const cream = formula.specialMixedProducts;
  return {
    ...formula,
    specialMixedProducts: {
      ...cream,
      baseProducts: swap(cream.baseProducts),
      activeProducts: swap(cream.activeProducts),
    },
    washProducts: swap(formula.washProducts, { comment: '' }),
    readyProducts: swap(formula.readyProducts, { comment: '' }),
  };
}

/** The ways to put a product in, best first. The base fills the room that a smaller dose leaves. */
function* placings(request: SwapRequest, product: Product): Generator<FormulaContent> {
  const swapped = replaced(request, product);
  const jar = jarOf(request.formula, request.catalogue.products);
  if (product.kind === 'BASE') {
    const { baseSize, maxVolumeSuggestion } = similarJar(product, jar);
    const placed = { ...swapped, jarBaseSize: baseSize };
    const isUnusual = (formula: FormulaContent): boolean =>
      hasUnusualBaseVolume(formula, request.catalogue.products);
    const hasRoom = !isUnusual(placed) || isUnusual(request.formula);
    if (maxVolumeSuggestion === jar.maxVolumeSuggestion && hasRoom) yield placed;
    return;
  }
  yield swapped;
  const { baseProducts, activeProducts } = swapped.specialMixedProducts;
  const [base] = baseProducts;
  const dose = activeProducts.find(({ productId }) => productId === product.id)?.volume;
  if (!base || !dose) return;
  const smaller = (volume: number): number => stepVolume(volume, -jar.increment);
  for (let volume = smaller(dose); volume > 0; volume = smaller(volume)) {
    const topUp = setVolume(base.productId, stepVolume(base.volume, dose - volume));
    yield topUp(setVolume(product.id, volume)({ ...swapped, jarBaseSize: jar.baseSize }));
  }
}

/** Those that a proposal could hold, best first. An active is judged beside the actives that stay. */
function rivalsOf(request: SwapRequest): Product[] {
  const { formula, outgoing, catalogue, client, outOfStockIds, leftOutIds = [] } = request;
  const conditions = formula.skinIndicatorWithPriorityDtos;
  const held = productIdsOf(formula);
  const barred = new Set([...held, ...leftOutIds]);
  const products = [...catalogue.products.values()].filter(
    (product) => !barred.has(product.id) && isSunscreen(product) === isSunscreen(outgoing),
  );
  const rivals = candidatesOf(
    outgoing.kind,
    { products, conditions, client, synonyms: catalogue.synonyms, outOfStockIds },
    isSunscreen(outgoing) ? { mustHelp: false } : {},
  ).products;
  if (outgoing.kind !== 'ACTIVE') return rivals;
  const staying = productsWithIds(held, catalogue.products).filter(
    ({ id, kind }) => kind === 'ACTIVE' && id !== outgoing.id,
  );
  return rivals
    .map((product) => ({ product, coverage: coverageOf([...staying, product], conditions) }))
    .sort((one, other) => other.coverage - one.coverage)
    .map(({ product }) => product);
}

/** The next best products for one place in a formula. None of them brings a new warning. */
export function swapsFor(request: SwapRequest): Swap[] {
  const warningsOf = (formula: FormulaContent) =>
    checkFormula(formula, request.catalogue, request.client).warnings;
  const known = warningsOf(request.formula);
  const swaps: Swap[] = [];
  for (const product of rivalsOf(request)) {
    for (const formula of placings(request, product)) {
      if (unacknowledged(warningsOf(formula), known).length > 0) continue;
      swaps.push({ product, formula });
      break;
    }
    if (swaps.length === MAX_OFFERS) break;
  }
  return swaps;
}
