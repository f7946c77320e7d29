import type { Catalogue, Indicator, Product, ProductKind } from '@/domain/catalogue';
import { emptyFormula } from '@/domain/formula';
import type { FormulaEdit } from '@/domain/formula-edits';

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
