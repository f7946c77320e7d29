import * as v from 'valibot';
import type { Catalogue, Indicator, Product, ProductKind } from '@/core/domain/catalogue/catalogue';
import { SafetyDataSchema, type SafetyData } from '@/core/domain/catalogue/safety-data';
import { UsageDataSchema, type UsageData } from '@/core/domain/catalogue/usage-data';
import { emptyFormula } from '@/core/domain/formula/formula';
import type { FormulaEdit } from '@/core/domain/formula/formula-edits';

const entry = (id: number) => ({
  id,
  nameKey: `NAME_${id}`,
  descriptionKey: `DESCRIPTION_${id}`,
  searchLinks: {},
  retired: false,
});

export function product(id: number, kind: ProductKind, rest: Partial<Product> = {}): Product {
  return { ...entry(id), kind, inOffer: true, jarSizes: [], scores: {}, ...rest };
}

export function indicator(id: number, rest: Partial<Indicator> = {}): Indicator {
  return { ...entry(id), category: 'CONDITION', ...rest };
}

export function catalogueOf(products: Product[], indicators: Indicator[] = []): Catalogue {
  return {
    products: new Map(products.map((item) => [item.id, item])),
    indicators: new Map(indicators.map((item) => [item.id, item])),
    illustrative: false,
  };
}

export const formulaAfter = (...edits: FormulaEdit[]) =>
  edits.reduce((formula, edit) => edit(formula), emptyFormula());

export const assessed = (data: Partial<SafetyData> = {}) => ({
  safety: v.parse(SafetyDataSchema, { assessed: true, ...data }),
});

export const used = (data: Partial<UsageData>) => ({ usage: v.parse(UsageDataSchema, data) });

/** Adds limited substances, given as id to limit in percent. */
export function withLimits(catalogue: Catalogue, limits: Record<number, number>): Catalogue {
  const substances = Object.entries(limits).map(([id, limitPercent]) => ({
    id: Number(id),
    nameKey: `SUBSTANCE_${id}`,
    limitPercent,
  }));
  return { ...catalogue, substances: new Map(substances.map((item) => [item.id, item])) };
}

/** A formula with these products in the jar, each at its volume in millilitres. */
export function mixOf(...lines: [Product, number][]) {
  const portions = (kind: ProductKind) =>
    lines
      .filter(([item]) => item.kind === kind)
      .map(([item, volume]) => ({ productId: item.id, volume }));
  return {
    ...emptyFormula(),
    specialMixedProducts: {
      comment: '',
      baseProducts: portions('BASE'),
      activeProducts: portions('ACTIVE'),
    },
  };
}
