import * as v from 'valibot';
import {
  INDICATOR_CATEGORIES,
  JarSizeSchema,
  type Catalogue,
  type CatalogueEntry,
  type Indicator,
  type Product,
} from '@/core/domain/catalogue/catalogue';
import {
  CautionSchema,
  SafetyDataSchema,
  SubstanceSchema,
} from '@/core/domain/catalogue/safety-data';
import { PriceSchema } from '@/core/domain/catalogue/suggested-price';
import { UsageDataSchema } from '@/core/domain/catalogue/usage-data';
import { RecallSchema } from '@/core/domain/lot/recall';
import { ROLES } from '@/core/domain/roles';
import { IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { kindOf, PRODUCT_CATEGORIES, PRODUCT_USAGES } from './product-kind';

const EntrySchema = v.object({
  id: IdSchema,
  namePlaceholder: v.string(),
  descriptionPlaceholder: v.string(),
  searchLinks: v.record(v.string(), v.string()),
});

const EntriesSchema = v.object({
  products: v.array(
    v.object({
      ...EntrySchema.entries,
      productCategory: v.picklist(PRODUCT_CATEGORIES),
      productUsage: v.picklist(PRODUCT_USAGES),
      isInOffer: v.boolean(),
      baseProductSuggestions: v.array(JarSizeSchema),
      safety: v.optional(SafetyDataSchema),
      usage: v.optional(UsageDataSchema),
      /** Names its picture, which is fetched apart. */
      photo: v.optional(v.string()),
      articleNumber: v.optional(v.string()),
      /** For the caller's region. */
      suggestedPrice: v.optional(PriceSchema),
    }),
  ),
  skinIndicators: v.array(
    v.object({
      ...EntrySchema.entries,
      category: v.picklist(INDICATOR_CATEGORIES),
      skinIndicatorCategory: v.picklist(INDICATOR_CATEGORIES),
    }),
  ),
});
type Entries = v.InferOutput<typeof EntriesSchema>;

/** Id to id to score. Every entry in use has an inner map, which leaves out the zeros. */
const ScoreMapSchema = v.record(v.string(), v.record(v.string(), v.number()));

const EvaluationDataSchema = v.object({
  ...EntriesSchema.entries,
  productToIndicatorEvaluation: ScoreMapSchema,
  indicatorToProductEvaluation: ScoreMapSchema,
  /** Disabled, or banned for the caller. They have no scores here. */
  retired: EntriesSchema,
  cautions: v.optional(v.array(CautionSchema)),
  substances: v.optional(v.array(SubstanceSchema)),
  synonyms: v.optional(v.array(v.array(v.string()))),
  recalls: v.optional(v.array(RecallSchema)),
  /** Whether a product in use still has the starter catalogue's data. */
  illustrative: v.boolean(),
});
export type EvaluationData = v.InferOutput<typeof EvaluationDataSchema>;

export const getEvaluationData = endpoint({
  method: 'GET',
  path: '/secured/api/dataForEvaluations',
  summary: 'Read the products, indicators and scores for the caller. It honours If-None-Match',
  access: ROLES,
  reply: EvaluationDataSchema,
});

function toEntry(entry: v.InferOutput<typeof EntrySchema>, retired: boolean): CatalogueEntry {
  return {
    id: entry.id,
    nameKey: entry.namePlaceholder,
    descriptionKey: entry.descriptionPlaceholder,
    searchLinks: entry.searchLinks,
    retired,
  };
}

const byId = <Term extends { id: number }>(terms: Term[] = []): Map<number, Term> =>
  new Map(terms.map((term) => [term.id, term]));

const NO_USAGE = v.parse(UsageDataSchema, {});

export function toCatalogue(data: EvaluationData): Catalogue {
  const products = new Map<number, Product>();
  const indicators = new Map<number, Indicator>();
  const add = (entries: Entries, { retired }: { retired: boolean }): void => {
    for (const product of entries.products) {
      products.set(product.id, {
        ...toEntry(product, retired),
        kind: kindOf(product),
        inOffer: product.isInOffer,
        jarSizes: product.baseProductSuggestions,
        scores: data.productToIndicatorEvaluation[product.id] ?? {},
        safety: product.safety,
        photo: product.photo,
        articleNumber: product.articleNumber,
        suggestedPrice: product.suggestedPrice,
        recalls: data.recalls?.filter(({ productId }) => productId === product.id),
        // A device may still hold data that it stored before these fields existed.
        usage: product.usage && { ...NO_USAGE, ...product.usage },
      });
    }
    for (const indicator of entries.skinIndicators) {
      indicators.set(indicator.id, {
        ...toEntry(indicator, retired),
        category: indicator.category,
      });
    }
  };
  add(data, { retired: false });
  add(data.retired, { retired: true });
  return {
    products,
    indicators,
    cautions: byId(data.cautions),
    substances: byId(data.substances),
    synonyms: data.synonyms,
    illustrative: data.illustrative,
  };
}
