import * as v from 'valibot';
import { ADMINS, ROLES } from '@/core/domain/roles';
import { ATTACHMENT_TYPE } from './attachments';
import { endpoint } from './endpoint';

export const MAX_PRODUCT_PHOTO_BYTES = 40_000;
/** Of the longer side. */
export const MAX_PRODUCT_PHOTO_PX = 400;

/** A photo goes by the SHA-256 of its bytes, so a copy of it is never out of date. */
export const PhotoHashSchema = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

export const putProductPhoto = endpoint({
  method: 'PUT',
  path: '/secured/api/admin/product-photo',
  summary: "Store a small JPEG, and return the hash to save as a product's photo",
  access: ADMINS,
  body: { kind: 'file', mediaTypes: [ATTACHMENT_TYPE], maxBytes: MAX_PRODUCT_PHOTO_BYTES },
  reply: v.object({ photo: PhotoHashSchema }),
});

export const getProductPhoto = endpoint({
  method: 'GET',
  path: '/secured/api/product-photo',
  summary: "Read a product's photo",
  access: ROLES,
  query: v.object({ photo: PhotoHashSchema }),
  reply: { kind: 'file', mediaTypes: [ATTACHMENT_TYPE] },
});
