import * as v from 'valibot';
import type { OfferRegion } from '@/core/contract/offer';
import { categoryAndUsageOf, kindOf } from '@/core/contract/product-kind';
import { PostedJarSchema, type AdminProduct, type PostedProduct } from '@/core/contract/products';
import type { SafetyTerms } from '@/core/contract/safety';
import {
  JarSizeSchema,
  PRODUCT_KINDS,
  type JarSize,
  type ProductKind,
} from '@/core/domain/catalogue/catalogue';
import { parseNumber } from '@/core/domain/catalogue/cells';
import type { LocaleKey } from '@/core/domain/locale';
import type { Formats } from '@/core/i18n/formats';
import type { Language } from '@/hooks/use-language';
import { entryValueFields, toEntryValues, type EntryValues } from '../entries/entry-values';
import {
  safetyValueFields,
  toSafetyValues,
  withoutHiddenNumbers,
  type SafetyValues,
} from '../safety/safety-values';
import {
  sellingValueFields,
  toSellingValues,
  toSuggestedPrices,
  type SellingValues,
} from './selling-values';

export type JarValues = Record<keyof JarSize, string>;

export interface ProductValues extends EntryValues, SafetyValues, SellingValues {
  kind: ProductKind;
  jarSizes: JarValues[];
}

export const toJarValues = (jar: JarSize, { volume }: Formats): JarValues => ({
  baseSize: volume(jar.baseSize),
  maxVolumeSuggestion: volume(jar.maxVolumeSuggestion),
  recommendedInput: volume(jar.recommendedInput),
  increment: volume(jar.increment),
});

interface ValueOptions {
  locales: readonly LocaleKey[];
  terms: SafetyTerms;
  regions: readonly OfferRegion[];
  language: Language;
}

export function toProductValues(
  product: AdminProduct | undefined,
  { locales, terms, regions, language }: ValueOptions,
): ProductValues {
  return {
    ...toEntryValues(product, locales),
    ...toSellingValues(product, regions),
    kind: product ? kindOf(product) : 'ACTIVE',
    jarSizes: product?.baseProductSuggestions.map((jar) => toJarValues(jar, language.format)) ?? [],
    ...toSafetyValues(product, { locales, substances: terms.substance, shownIn: language.locale }),
  };
}

const typedVolume = (VolumeSchema: v.GenericSchema<number>): v.GenericSchema<string, number> =>
  v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty(),
    // Three decimals are refused even as zeros: "1,000" may mean a thousand.
    v.check((typed) => !/[.,]\d{3}/.test(typed), 'ERROR_VOLUME_STEP'),
    v.transform((typed) => parseNumber(typed) ?? Number.NaN),
    VolumeSchema,
  );

const JarValuesSchema = v.object({
  baseSize: typedVolume(JarSizeSchema.entries.baseSize),
  maxVolumeSuggestion: typedVolume(JarSizeSchema.entries.maxVolumeSuggestion),
  recommendedInput: typedVolume(JarSizeSchema.entries.recommendedInput),
  increment: typedVolume(JarSizeSchema.entries.increment),
});

export function productSchema(opened: EntryValues): v.GenericSchema<ProductValues, PostedProduct> {
  return v.pipe(
    v.custom<ProductValues>(() => true),
    // Only a base shows its jars, and a hidden field must not hold up the save.
    v.transform((values) => (values.kind === 'BASE' ? values : { ...values, jarSizes: [] })),
    v.transform(withoutHiddenNumbers<ProductValues>),
    v.object({
      ...entryValueFields(opened),
      ...safetyValueFields,
      ...sellingValueFields,
      kind: v.picklist(PRODUCT_KINDS),
      jarSizes: v.array(v.pipe(JarValuesSchema, PostedJarSchema)),
    }),
    v.transform(({ kind, jarSizes, scores, prices, ...entry }) => ({
      ...entry,
      ...categoryAndUsageOf(kind),
      suggestedPrices: toSuggestedPrices(prices),
      baseProductSuggestions: jarSizes,
      productToIndicatorEvaluation: scores,
    })),
  );
}
