import * as v from 'valibot';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { LogoSchema } from './self-service';

export const MAX_BRAND_NAME_LENGTH = 40;
export const ICON_PX = { min: 192, max: 1024 };

const ColourSchema = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^#([\da-f]{3}){1,2}$/i, 'ERROR_COLOUR'),
  v.transform((colour) => (colour.length === 4 ? colour.replaceAll(/\w/g, '$&$&') : colour)),
);

const AccentSchema = v.object({
  DEFAULT: ColourSchema,
  hover: ColourSchema,
  subtle: ColourSchema,
  contrast: ColourSchema,
});

const BrandSchema = v.object({
  name: v.string(),
  colour: ColourSchema,
  accents: v.object({ light: AccentSchema, dark: AccentSchema }),
  logo: v.nullable(v.string()),
  icon: v.nullable(v.string()),
  version: CountSchema,
});

export const PostedBrandSchema = v.object({
  name: v.optional(
    v.pipe(
      v.string(),
      v.trim(),
      v.nonEmpty('ERROR_REQUIRED'),
      v.maxLength(MAX_BRAND_NAME_LENGTH, 'ERROR_TOO_LONG'),
      v.regex(/^\P{Cc}*$/u, 'ERROR_BAD_CHARACTER'),
    ),
  ),
  colour: v.optional(ColourSchema),
  logo: v.nullish(LogoSchema),
  icon: v.nullish(LogoSchema),
  /** Without it, a save overwrites. */
  version: v.nullish(CountSchema),
});
export type PostedBrand = v.InferOutput<typeof PostedBrandSchema>;

export const getBrand = endpoint({
  method: 'GET',
  path: '/public/api/brand',
  summary: 'Read the name, colours and pictures that the installation bears',
  access: 'public',
  reply: BrandSchema,
});

export const saveBrand = endpoint({
  method: 'PUT',
  path: '/secured/api/admin/brand',
  summary: 'Change the brand. An absent field stays; a null picture is removed',
  access: ADMINS,
  body: PostedBrandSchema,
  reply: BrandSchema,
});

export const getBrandIcon = endpoint({
  method: 'GET',
  path: '/public/api/brand/icon',
  summary: 'Download the brand’s icon',
  access: 'public',
  reply: { kind: 'file', mediaTypes: ['image/png'] },
});

export const getManifest = endpoint({
  method: 'GET',
  path: '/manifest.webmanifest',
  summary: 'Read the installed app’s manifest, with the brand’s name and icon',
  access: 'public',
  reply: { kind: 'file', mediaTypes: ['application/manifest+json'] },
});
