import * as v from 'valibot';
import type { AdminProduct } from '@/core/contract/products';
import {
  PrecautionsSchema,
  StoredUsageSchema,
  type AdminTerm,
  type StoredUsage,
} from '@/core/contract/safety';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { parseNumber } from '@/core/domain/catalogue/cells';
import { DensitySchema, PastedCompositionSchema } from '@/core/domain/catalogue/composition';
import { writeIngredientList } from '@/core/domain/catalogue/ingredient-list';
import { SafetyDataSchema } from '@/core/domain/catalogue/safety-data';
import { REQUIRED_LOCALES, type LocaleKey } from '@/core/domain/locale';
import { needsSunscreen } from '@/core/domain/safety/sun';
import { emptyOr, toTyped, TypedPercentSchema } from './typed-numbers';

/** A product's safety and usage data, as it is typed. */
export interface SafetyValues {
  safety: {
    assessed: boolean;
    cautionIds: number[];
    maxSharePercent: string;
    conflictIds: number[];
    /** By `strengthKey`. */
    strengths: Record<string, string>;
  };
  usage: Omit<StoredUsage, 'daysAfterMixing' | 'composition' | 'density'> & {
    daysAfterMixing: string;
    density: string;
  };
  precautions: Record<string, string>;
}

/** The form would take a bare number for an index into a list. */
export const strengthKey = (substanceId: number): string => `s${substanceId}`;
export const substanceIdOf = (key: string): number => Number(key.slice(1));

export const isMixed = (kind: ProductKind): boolean => kind === 'BASE' || kind === 'ACTIVE';

export const requiredFirst = (locales: readonly LocaleKey[]): LocaleKey[] => [
  ...new Set([...REQUIRED_LOCALES, ...locales]),
];

interface ValueOptions {
  /** Each of these two gets a field, filled or not. */
  locales: readonly LocaleKey[];
  substances: readonly AdminTerm[];
  shownIn: LocaleKey;
}

const blank = (keys: readonly string[]): Record<string, string> =>
  Object.fromEntries(keys.map((key) => [key, '']));

export function toSafetyValues(
  product: AdminProduct | undefined,
  { locales, substances, shownIn }: ValueOptions,
): SafetyValues {
  const safety = product?.safety ?? v.parse(SafetyDataSchema, {});
  const { composition, ...usage } = product?.usage ?? v.parse(StoredUsageSchema, {});
  const strengths = safety.strengths.map(
    ({ substanceId, percent }) => [strengthKey(substanceId), toTyped(percent, shownIn)] as const,
  );
  return {
    safety: {
      ...safety,
      maxSharePercent: toTyped(safety.maxSharePercent, shownIn),
      strengths: {
        ...blank(substances.map(({ id }) => strengthKey(id))),
        ...Object.fromEntries(strengths),
      },
    },
    usage: {
      ...usage,
      needsSunscreen: needsSunscreen(usage),
      inci: writeIngredientList(composition),
      density: toTyped(usage.density, shownIn),
      daysAfterMixing: toTyped(usage.daysAfterMixing, shownIn),
    },
    precautions: { ...blank(locales), ...product?.precautions },
  };
}

/** A number that this kind of product does not show must not hold up the save. */
export function withoutHiddenNumbers<Values extends SafetyValues & { kind: ProductKind }>(
  values: Values,
): Values {
  const { kind, safety, usage } = values;
  return {
    ...values,
    safety: kind === 'ACTIVE' ? safety : { ...safety, maxSharePercent: '' },
    usage: isMixed(kind) ? usage : { ...usage, daysAfterMixing: '' },
  };
}

const TypedStrengthsSchema = v.pipe(
  v.record(v.string(), emptyOr(TypedPercentSchema)),
  v.transform((strengths) =>
    Object.entries(strengths).flatMap(([key, percent]) =>
      percent ? [{ substanceId: substanceIdOf(key), percent }] : [],
    ),
  ),
);

const { daysAfterMixing, timeOfUse, layer } = StoredUsageSchema.entries;

const TypedDaysSchema = v.pipe(
  v.string(),
  // "1,000" may mean a thousand.
  v.regex(/^[^.,]*$/, 'ERROR_NOT_WHOLE'),
  v.transform((typed) => parseNumber(typed) ?? Number.NaN),
  daysAfterMixing.wrapped,
);

const TypedDensitySchema = v.pipe(
  v.string(),
  v.transform((typed) => parseNumber(typed) ?? Number.NaN),
  DensitySchema,
);

export const safetyValueFields = {
  safety: v.object({
    assessed: v.boolean(),
    cautionIds: SafetyDataSchema.entries.cautionIds.wrapped,
    maxSharePercent: emptyOr(TypedPercentSchema),
    conflictIds: SafetyDataSchema.entries.conflictIds.wrapped,
    strengths: TypedStrengthsSchema,
  }),
  usage: v.pipe(
    v.object({
      inci: PastedCompositionSchema,
      density: emptyOr(TypedDensitySchema),
      daysAfterMixing: emptyOr(TypedDaysSchema),
      timeOfUse: timeOfUse.wrapped,
      layer: layer.wrapped,
      needsSunscreen: v.optional(v.boolean()),
    }),
    v.transform(({ inci, ...usage }) => ({ ...usage, composition: inci })),
  ),
  precautions: PrecautionsSchema,
};
