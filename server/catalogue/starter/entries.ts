import * as v from 'valibot';
import {
  INDICATOR_CATEGORIES,
  JarSizeSchema,
  PRODUCT_KINDS,
  ScoreSchema,
} from '@/core/domain/catalogue/catalogue';
import { LocaleKeySchema } from '@/core/domain/locale';
import actives from './data/actives.json';
import bases from './data/bases.json';
import care from './data/care.json';
import cleansers from './data/cleansers.json';
import colour from './data/colour.json';
import indicators from './data/indicators.json';

const EntrySchema = v.object({
  slug: v.string(),
  texts: v.record(
    LocaleKeySchema,
    v.object({ name: v.string(), description: v.string(), searchLink: v.string() }),
  ),
});
export type StarterEntry = v.InferOutput<typeof EntrySchema>;

const StarterSchema = v.object({
  indicators: v.array(
    v.object({ ...EntrySchema.entries, category: v.picklist(INDICATOR_CATEGORIES) }),
  ),
  products: v.array(
    v.object({
      ...EntrySchema.entries,
      kind: v.picklist(PRODUCT_KINDS),
      /** By the indicator's slug. */
      scores: v.record(v.string(), ScoreSchema),
      jarSizes: v.optional(v.array(JarSizeSchema), []),
    }),
  ),
});
export type Starter = v.InferOutput<typeof StarterSchema>;

export function readStarter(): Starter {
  const products = [...bases, ...actives, ...cleansers, ...care, ...colour];
  return v.parse(StarterSchema, { indicators, products });
}
