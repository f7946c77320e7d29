import * as v from 'valibot';
import { StoredUsageSchema, type StoredUsage } from '@/core/contract/safety';
import { listNames, parseIngredientList } from '@/core/domain/catalogue/ingredient-list';
import usage from './data/usage.json';

const USAGE: Record<string, { ingredients: string; precautions: string[] }> = usage;

export function starterUsage(slug: string): StoredUsage {
  const composition = parseIngredientList(USAGE[slug]?.ingredients ?? '');
  const needsSunscreen = starterPrecautions(slug).includes('sun');
  return v.parse(StoredUsageSchema, {
    ...USAGE[slug],
    needsSunscreen,
    composition,
    inci: listNames(composition),
  });
}

/** The slugs of the product's sentences in `precautions.json`. */
export const starterPrecautions = (slug: string): string[] => USAGE[slug]?.precautions ?? [];
