import * as v from 'valibot';
import {
  EntryDescriptionSchema,
  EntryNameSchema,
  SearchLinkSchema,
  type EntryText,
  type PostedTexts,
} from '@/core/contract/entries';
import type { AdminIndicator } from '@/core/contract/indicators';
import type { AdminProduct } from '@/core/contract/products';
import { parseScore } from '@/core/domain/catalogue/cells';
import { REQUIRED_LOCALES, toLocale, toLocaleKey, type LocaleKey } from '@/core/domain/locale';

export type AdminEntry = AdminProduct | AdminIndicator;
type ByKey<Value> = Record<string, Value>;

/** What both editors hold, as it is typed. */
export interface EntryValues {
  id: number | null;
  version: number;
  enabled: boolean;
  names: ByKey<string>;
  descriptions: ByKey<string>;
  searchLinks: ByKey<string>;
  /** By the other side's id. */
  scores: ByKey<string>;
}

const mapValues = <From, To>(map: ByKey<From>, convert: (value: From) => To): ByKey<To> =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, convert(value)]));

export const textsByLocale = (texts: readonly EntryText[]): ByKey<string> =>
  Object.fromEntries(texts.map(({ locale, value }) => [toLocaleKey(locale), value]));

export const scoresOf = (entry: AdminEntry): ByKey<number> =>
  'productCategory' in entry
    ? entry.productToIndicatorEvaluation
    : entry.indicatorToProductEvaluation;

/** The values of a stored entry or, without one, of a new entry. */
export function toEntryValues(
  entry: AdminEntry | undefined,
  locales: readonly LocaleKey[],
): EntryValues {
  const blank = Object.fromEntries(locales.map((locale) => [locale, '']));
  return {
    id: entry?.id ?? null,
    version: entry?.version ?? 0,
    enabled: entry?.enabled ?? false,
    names: { ...blank, ...textsByLocale(entry?.names ?? []) },
    descriptions: { ...blank, ...textsByLocale(entry?.descriptions ?? []) },
    searchLinks: { ...blank, ...entry?.searchLinks },
    scores: entry ? mapValues(scoresOf(entry), String) : {},
  };
}

/** An import needs no description, so an entry that came without one can be edited without one. */
export const requiredDescriptions = (opened: EntryValues): LocaleKey[] =>
  REQUIRED_LOCALES.filter((locale) => opened.id === null || opened.descriptions[locale]);

export const readScore = (typed: string): number | undefined =>
  typed.trim() === '' ? 0 : parseScore(typed);

const toPostedTexts = (texts: ByKey<string>): PostedTexts =>
  Object.entries(texts)
    .filter(([, value]) => value !== '')
    .map(([key, value]) => ({ locale: toLocale(key), value }));

function textsSchema(
  TextSchema: v.GenericSchema<string>,
  required: readonly LocaleKey[],
): v.GenericSchema<ByKey<string>, PostedTexts> {
  const RequiredSchema = v.pipe(TextSchema, v.nonEmpty('ERROR_COUNTRY_VALUE_REQUIRED'));
  const entries = Object.fromEntries(required.map((locale) => [locale, RequiredSchema]));
  return v.pipe(v.objectWithRest(entries, TextSchema), v.transform(toPostedTexts));
}

const TypedScoresSchema = v.pipe(
  v.record(v.string(), v.string()),
  v.check(
    (scores) => Object.values(scores).every((typed) => readScore(typed) !== undefined),
    'ERROR_INVALID_VALUE',
  ),
  v.transform((scores) => mapValues(scores, (typed) => readScore(typed) ?? 0)),
);

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- valibot infers it
export const entryValueFields = (opened: EntryValues) => ({
  id: v.nullable(v.number()),
  version: v.number(),
  enabled: v.boolean(),
  names: textsSchema(EntryNameSchema, REQUIRED_LOCALES),
  descriptions: textsSchema(EntryDescriptionSchema, requiredDescriptions(opened)),
  searchLinks: v.record(v.string(), SearchLinkSchema),
  scores: TypedScoresSchema,
});
