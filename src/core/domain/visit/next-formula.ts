import { productsWithIds, scoreOf, type Catalogue, type Product } from '../catalogue/catalogue';
import type { Sensitivities } from '../catalogue/safety-data';
import { contentOf, portionsOf, type FormulaContent, type Portion } from '../formula/formula';
import { goodsIn, type BatchContent } from '../jar/batch';
import { jarOf } from '../jar/jar';
import { candidatesOf } from '../proposal/candidates';
import { repeatsIn } from '../reaction/repeats';
import { checkFormula } from '../safety/check-formula';
import { isWhollyRecalled } from '../lot/recall-match';
import { suitabilityOf } from '../safety/suitability';
import { stepVolume } from '../volume';
import type { Progress } from './progress';
import { wasUsedRegularly, type Visit } from './visit';

/** What the client had at home. The jar's record beats its formula, which may have been edited since. */
export function lastUsed(
  visit: Visit,
  formula: FormulaContent | undefined,
  jar: BatchContent | undefined,
): FormulaContent | undefined {
  const goods = jar && goodsIn(jar);
  const source = formula ?? goods;
  if (!source) return undefined;
  const cream = source.specialMixedProducts;
  const { baseProducts, activeProducts } = goods?.specialMixedProducts ?? cream;
  const chosen = source.skinIndicatorWithPriorityDtos;
  const alsoRated = visit.severities.filter(
    ({ skinIndicatorId: id, severity }) =>
      severity > 0 && !chosen.some(({ skinIndicatorId }) => skinIndicatorId === id),
  );
  const isSameBase = baseProducts[0]?.volume === cream.baseProducts[0]?.volume;
  return contentOf({
    ...source,
    clientUuid: visit.clientUuid,
    skinIndicatorWithPriorityDtos: [
      ...chosen,
      ...alsoRated.map(({ skinIndicatorId }) => ({ skinIndicatorId, priority: 'MEDIUM' as const })),
    ],
    specialMixedProducts: { ...cream, baseProducts, activeProducts },
    jarBaseSize: isSameBase ? source.jarBaseSize : null,
    acknowledgements: [],
    furtherAcknowledgements: undefined,
    proposedIds: undefined,
    pdfOptions: null,
  });
}

export interface Review {
  last: FormulaContent;
  progress: readonly Progress[];
  regularity: Visit['regularity'];
  catalogue: Catalogue;
  client: Sensitivities | undefined;
  outOfStockIds?: ReadonlySet<number>;
}

const hasStung = ({ last, client }: Review): boolean =>
  repeatsIn(last, client?.reactions ?? []).length > 0;

const wentWell = ({ baseline, severity }: Progress): boolean =>
  severity < baseline.severity || severity === 0;

const meantFor = (id: number, portions: readonly Portion[], { products }: Catalogue): Product[] =>
  productsWithIds(
    portions.map(({ productId }) => productId),
    products,
  ).filter((product) => scoreOf(product, id) > 0);

/** What was in the cream for a condition, and can still be given. */
function keptFor({ skinIndicatorId }: Progress, { last, catalogue, client }: Review): number[] {
  return meantFor(skinIndicatorId, portionsOf(last), catalogue)
    .filter((product) => product.inOffer && !product.retired && !isWhollyRecalled(product))
    .filter((product) => suitabilityOf(product, client, catalogue.synonyms).verdict !== 'AVOID')
    .map(({ id }) => id);
}

/** The products that went with an improvement. None, of a cream that was hardly used or that stung. */
export function productsToKeep(review: Review): number[] {
  const improved =
    wasUsedRegularly(review) && !hasStung(review) ? review.progress.filter(wentWell) : [];
  return [...new Set(improved.flatMap((progress) => keptFor(progress, review)))];
}

export interface Change {
  addedId: number;
  removedId: number | undefined;
  formula: FormulaContent;
}

/** The base gives or takes the difference, so that the jar stays as full as it was. */
function swapped(formula: FormulaContent, added: Portion, removed?: Portion): FormulaContent {
  const cream = formula.specialMixedProducts;
  const freed = (removed?.volume ?? 0) - added.volume;
  const baseProducts = cream.baseProducts.map((base, index) =>
    index === 0 ? { ...base, volume: stepVolume(base.volume, freed) } : base,
  );
  const activeProducts = [...cream.activeProducts.filter((each) => each !== removed), added];
  return { ...formula, specialMixedProducts: { ...cream, baseProducts, activeProducts } };
}

/** The best-scored untried active for a condition, at the largest dose that raises no new warning. */
function changeFor(id: number, formula: FormulaContent, review: Review): Change | undefined {
  const { catalogue, client, last, outOfStockIds } = review;
  const { baseProducts, activeProducts } = formula.specialMixedProducts;
  const conditions = formula.skinIndicatorWithPriorityDtos;
  const kept = productsToKeep(review);
  const reactedTo = client?.reactions?.flatMap(({ components }) => components) ?? [];
  const triedIds = [...portionsOf(last), ...reactedTo].map(({ productId }) => productId);
  const [spent] = meantFor(id, activeProducts, catalogue)
    .filter((product) => !kept.includes(product.id))
    .sort((one, other) => scoreOf(other, id) - scoreOf(one, id));
  const removed = activeProducts.find(({ productId }) => productId === spent?.id);
  const jar = jarOf(formula, catalogue.products);
  const most = removed?.volume ?? Math.min(jar.recommendedInput, baseProducts[0]?.volume ?? 0);
  if (baseProducts.length === 0) return undefined;

  const warningsOn = (mix: FormulaContent): string[] =>
    checkFormula(mix, catalogue, client).warnings.map((each) => JSON.stringify(each));
  const known = warningsOn(formula);
  const products = [...catalogue.products.values()];
  const untried = candidatesOf('ACTIVE', {
    products,
    conditions,
    client,
    synonyms: catalogue.synonyms,
    outOfStockIds,
  })
    .products.filter((product) => scoreOf(product, id) > 0 && !triedIds.includes(product.id))
    .sort((one, other) => scoreOf(other, id) - scoreOf(one, id));
  for (const { id: productId } of untried) {
    for (let volume = most; volume >= jar.increment; volume = stepVolume(volume, -jar.increment)) {
      const changed = swapped(formula, { productId, volume }, removed);
      if (warningsOn(changed).every((warning) => known.includes(warning))) {
        return { addedId: productId, removedId: removed?.productId, formula: changed };
      }
    }
  }
  return undefined;
}

export type Advice = Progress &
  (
    | { kind: 'KEPT' | 'CHANGED'; productIds: number[] }
    | { kind: 'OFFER'; change: Change }
    | { kind: 'WENT_WELL' | 'REACTED' | 'HARDLY_USED' | 'USE_UNKNOWN' | 'NO_OFFER' }
  );

/** A line for each compared condition, which is true of the formula as it stands now. */
export function adviceOn(formula: FormulaContent, review: Review): Advice[] {
  const { last, catalogue, regularity } = review;
  const idsIn = (content: FormulaContent): number[] =>
    portionsOf(content).map(({ productId }) => productId);
  const isChosen = ({ skinIndicatorId: id }: Progress): boolean =>
    formula.skinIndicatorWithPriorityDtos.some(({ skinIndicatorId }) => skinIndicatorId === id);

  return review.progress.filter(isChosen).map((progress): Advice => {
    if (hasStung(review)) return { ...progress, kind: 'REACTED' };
    if (!wasUsedRegularly(review)) {
      return { ...progress, kind: regularity ? 'HARDLY_USED' : 'USE_UNKNOWN' };
    }
    if (wentWell(progress)) {
      const productIds = keptFor(progress, review).filter((id) => idsIn(formula).includes(id));
      return {
        ...progress,
        ...(productIds.length > 0 ? { kind: 'KEPT', productIds } : { kind: 'WENT_WELL' }),
      };
    }
    const productIds = meantFor(progress.skinIndicatorId, portionsOf(formula), catalogue)
      .map(({ id }) => id)
      .filter((id) => !idsIn(last).includes(id));
    if (productIds.length > 0) return { ...progress, kind: 'CHANGED', productIds };
    const change = changeFor(progress.skinIndicatorId, formula, review);
    return change ? { ...progress, kind: 'OFFER', change } : { ...progress, kind: 'NO_OFFER' };
  });
}
