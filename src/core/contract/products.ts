import * as v from 'valibot';
import { JarSizeSchema } from '@/core/domain/catalogue/catalogue';
import { SafetyDataSchema } from '@/core/domain/catalogue/safety-data';
import {
  ArticleNumberSchema,
  SuggestedPricesSchema,
} from '@/core/domain/catalogue/suggested-price';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import {
  entryFields,
  EntryPageQuerySchema,
  postedEntryFields,
  PostedScoresSchema,
  ProductSummarySchema,
} from './entries';
import { IdQuerySchema } from './fields';
import { OfferRegionSchema } from './offer';
import { PRODUCT_CATEGORIES, PRODUCT_USAGES } from './product-kind';
import { PhotoHashSchema } from './product-photos';
import { postedSafetyFields, StoredUsageSchema, TextsByLocaleSchema } from './safety';

export const MAX_JAR_SIZES = 20;

/** The rule for a jar that is saved or imported. One that was stored before it still opens. */
export const PostedJarSchema = v.pipe(
  JarSizeSchema,
  v.forward(
    v.check((jar) => jar.baseSize <= jar.maxVolumeSuggestion, 'ERROR_BASE_OVER_JAR'),
    ['baseSize'],
  ),
);

const AdminProductSchema = v.object({
  ...entryFields,
  productCategory: v.picklist(PRODUCT_CATEGORIES),
  productUsage: v.picklist(PRODUCT_USAGES),
  baseProductSuggestions: v.array(JarSizeSchema),
  /** By indicator id, without the zeros. */
  productToIndicatorEvaluation: v.record(v.string(), v.number()),
  safety: SafetyDataSchema,
  usage: StoredUsageSchema,
  precautions: TextsByLocaleSchema,
  photo: v.string(),
  articleNumber: v.string(),
  suggestedPrices: SuggestedPricesSchema,
  availableRegions: v.array(OfferRegionSchema),
  disallowedRegions: v.array(OfferRegionSchema),
  isInOffer: v.boolean(),
});
export type AdminProduct = v.InferOutput<typeof AdminProductSchema>;

/** The regions are not read here: the offer has its own routes. */
const PostedProductSchema = v.pipe(
  v.object({
    ...postedEntryFields,
    ...postedSafetyFields,
    productCategory: v.picklist(PRODUCT_CATEGORIES),
    /** Any category but MODULAR makes it READY_PRODUCT. */
    productUsage: v.picklist(PRODUCT_USAGES),
    /** The hash of a stored photo. Empty means none. */
    photo: v.nullish(v.union([v.literal(''), PhotoHashSchema])),
    articleNumber: v.nullish(ArticleNumberSchema),
    suggestedPrices: v.nullish(SuggestedPricesSchema),
    baseProductSuggestions: v.nullish(
      v.pipe(v.array(PostedJarSchema), v.maxLength(MAX_JAR_SIZES, 'ERROR_TOO_MANY')),
    ),
    productToIndicatorEvaluation: v.nullish(PostedScoresSchema),
  }),
  v.forward(
    v.check(
      (product) =>
        product.productCategory !== 'MODULAR' || product.productUsage !== 'READY_PRODUCT',
      'ERROR_MODULAR_USAGE',
    ),
    ['productUsage'],
  ),
);
export type PostedProduct = v.InferOutput<typeof PostedProductSchema>;

const PATH = '/secured/api/admin/product';

export const getProducts = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Read every product in full',
  access: ADMINS,
  reply: v.array(AdminProductSchema),
});

export const getProductIds = endpoint({
  method: 'GET',
  path: `${PATH}/ids`,
  summary: 'List the ids of all products',
  access: ADMINS,
  reply: v.array(IdSchema),
});

export const getProductPage = endpoint({
  method: 'GET',
  path: `${PATH}/page`,
  summary: 'Page, filter and search the products by their names in any language',
  access: ADMINS,
  query: EntryPageQuerySchema,
  reply: v.object({ entries: v.array(ProductSummarySchema), totalPages: CountSchema }),
});

export const getProduct = endpoint({
  method: 'GET',
  path: `${PATH}/id`,
  summary: 'Read a product',
  access: ADMINS,
  query: IdQuerySchema,
  reply: AdminProductSchema,
});

export const saveProduct = endpoint({
  method: 'POST',
  path: PATH,
  summary:
    'Create or update a product, with its texts, scores and safety data. A stale version gets 409',
  access: ADMINS,
  body: PostedProductSchema,
  reply: AdminProductSchema,
});
