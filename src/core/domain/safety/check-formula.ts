import { productsWithIds, type Catalogue, type Product } from '../catalogue/catalogue';
import type { Sensitivities, Substance } from '../catalogue/safety-data';
import { productIdsOf, type FormulaContent } from '../formula/formula';
import { repeatsIn } from '../reaction/repeats';
import { toPpm } from '../share';
import { inConflict, mixIn, percentOf, shareOf, strengthOf, type Mix } from './mix';
import { suitabilityOf, type Suitability } from './suitability';
import type { Warning } from './warning';

/** No findings means that these checks found nothing. It never means that a mix is safe. */
export interface Findings {
  /** Each must be acknowledged before the consultant goes on. */
  warnings: Warning[];
  /** The products of which nothing is known, for a client with cautions. */
  notAssessedIds: number[];
  /** The products without an ingredient list, for a client who avoids ingredients. */
  notCheckedIds: number[];
  /** The chosen indicators that are diseases. */
  seeDoctorIds: number[];
}

function clientWarnings(product: Product, mix: Mix, suitability: Suitability): Warning[] {
  const { cautionIds, onHerList, ingredients } = suitability;
  const part = mix.parts.find((mixed) => mixed.product === product);
  const subject = { productId: product.id, percent: part ? shareOf(part.tenths, mix) : 100 };
  const warnings = cautionIds.map((cautionId): Warning => ({
    kind: 'CAUTION',
    cautionId,
    ...subject,
  }));
  for (const ingredient of ingredients)
    warnings.push({ kind: 'INGREDIENT', ingredient, ...subject });
  return onHerList ? [...warnings, { kind: 'AVOIDED', ...subject }] : warnings;
}

const exceeds = (percent: number, limit: number): boolean => toPpm(percent) > toPpm(limit);

function overdoses(mix: Mix): Warning[] {
  return mix.parts.flatMap(({ product, tenths }): Warning[] => {
    const limitPercent = product.safety?.maxSharePercent ?? 100;
    const percent = shareOf(tenths, mix);
    if (product.kind !== 'ACTIVE' || !exceeds(percent, limitPercent)) return [];
    return [{ kind: 'OVERDOSE', productId: product.id, percent, limitPercent }];
  });
}

function excessOf({ id, limitPercent }: Substance, mix: Mix): Warning[] {
  const sources = mix.parts
    .map(({ product, tenths }) => ({ id: product.id, amount: tenths * strengthOf(product, id) }))
    .filter(({ amount }) => amount > 0);
  const percent = percentOf(
    sources.reduce((sum, { amount }) => sum + amount, 0),
    mix,
  );
  if (!exceeds(percent, limitPercent)) return [];
  const productIds = sources.map((source) => source.id);
  return [{ kind: 'SUBSTANCE', substanceId: id, productIds, percent, limitPercent }];
}

function conflicts({ parts }: Mix): Warning[] {
  return parts.flatMap(({ product: one }, index) =>
    parts
      .slice(index + 1)
      .filter(({ product: other }) => inConflict(one, other))
      .map(({ product: other }): Warning => ({ kind: 'CONFLICT', productIds: [one.id, other.id] })),
  );
}

/** Checks every product against the client, and what shares the jar against the limits. */
export function checkFormula(
  formula: FormulaContent,
  catalogue: Catalogue,
  client?: Sensitivities,
): Findings {
  const mix = mixIn(formula, catalogue.products);
  const products = productsWithIds(productIdsOf(formula), catalogue.products);
  const substances = [...(catalogue.substances?.values() ?? [])];
  const judge = (product: Product): Suitability =>
    suitabilityOf(product, client, catalogue.synonyms);
  return {
    warnings: [
      ...repeatsIn(formula, client?.reactions ?? []),
      ...products.flatMap((product) => clientWarnings(product, mix, judge(product))),
      ...overdoses(mix),
      ...substances.flatMap((substance) => excessOf(substance, mix)),
      ...conflicts(mix),
    ],
    notAssessedIds: products
      .filter((product) => judge(product).verdict === 'NOT_ASSESSED')
      .map((product) => product.id),
    notCheckedIds: products.filter((product) => judge(product).isUnchecked).map(({ id }) => id),
    seeDoctorIds: formula.skinIndicatorWithPriorityDtos
      .map((condition) => condition.skinIndicatorId)
      .filter((id) => catalogue.indicators.get(id)?.category === 'DISEASE'),
  };
}
