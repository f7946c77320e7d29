import * as v from 'valibot';
import { BACK_OFFICE } from '@/core/domain/roles';
import { IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';

const MAX_LISTED_PRODUCTS = 50_000;

export const OfferRegionSchema = v.object({ id: IdSchema, name: v.string() });
export type OfferRegion = v.InferOutput<typeof OfferRegionSchema>;

const OfferSchema = v.object({
  /** Every product. */
  productsId: v.array(IdSchema),
  /** The listed products of each region that the caller manages. */
  regionProductMap: v.record(v.string(), v.array(IdSchema)),
  regions: v.array(OfferRegionSchema),
});
export type Offer = v.InferOutput<typeof OfferSchema>;

const ProductIdsSchema = v.pipe(
  v.array(IdSchema),
  v.maxLength(MAX_LISTED_PRODUCTS, 'ERROR_TOO_MANY'),
);

const OfferSaveSchema = v.object({
  regionId: IdSchema,
  productIds: ProductIdsSchema,
  /** The list as the caller saw it. With it only the difference applies, and others' edits stay. */
  previousProductIds: v.nullish(ProductIdsSchema),
});
export type OfferSave = v.InferOutput<typeof OfferSaveSchema>;

const PATH = '/secured/api/local-admin/products';

export const getAvailable = endpoint({
  method: 'GET',
  path: `${PATH}/availability`,
  summary: "Read which products the caller's regions offer",
  access: BACK_OFFICE,
  reply: OfferSchema,
});

export const saveAvailable = endpoint({
  method: 'PUT',
  path: `${PATH}/availability`,
  summary: "Set which products one of the caller's regions offers",
  access: BACK_OFFICE,
  body: OfferSaveSchema,
  reply: OfferSchema,
});

export const getDisallowed = endpoint({
  method: 'GET',
  path: `${PATH}/disallowed`,
  summary: "Read which products the caller's regions ban",
  access: BACK_OFFICE,
  reply: OfferSchema,
});

export const saveDisallowed = endpoint({
  method: 'PUT',
  path: `${PATH}/disallowed`,
  summary: "Set which products one of the caller's regions bans",
  access: BACK_OFFICE,
  body: OfferSaveSchema,
  reply: OfferSchema,
});
