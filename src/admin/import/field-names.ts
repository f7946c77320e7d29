import { INDICATOR_CATEGORIES, PRODUCT_KINDS } from '@/core/domain/catalogue/catalogue';
import { ORIGINS } from '@/core/domain/catalogue/origin';
import { LAYERS, TIMES_OF_USE } from '@/core/domain/catalogue/usage-data';
import type { LocaleKey } from '@/core/domain/locale';
import type { MessageKey } from '@/core/i18n/keys';
import { localeName } from '@/core/i18n/locale-names';
import type { Translator } from '@/core/i18n/translator';

// A report speaks in the workbook's headings and codes, which are English in every language.

interface Field {
  heading: RegExp;
  label: MessageKey;
  values?: [code: string, label: MessageKey][];
}

const YES_OR_NO: Field['values'] = [
  ['yes', 'AUDIT_YES'],
  ['no', 'AUDIT_NO'],
];

const FIELDS: Field[] = [
  { heading: /^Name (?<language>\w+)$/, label: 'ENTRY_NAME_IN' },
  { heading: /^Description (?<language>\w+)$/, label: 'ENTRY_DESCRIPTION_IN' },
  { heading: /^Link (?<language>\w+)$/, label: 'ENTRY_LINK_IN' },
  { heading: /^Precautions (?<language>\w+)$/, label: 'USAGE_PRECAUTIONS_IN' },
  { heading: /^Enabled$/, label: 'ADMIN_ENABLED', values: YES_OR_NO },
  {
    heading: /^Kind$/,
    label: 'SCORES_KIND',
    values: PRODUCT_KINDS.map((code) => [code, `KIND_${code}`]),
  },
  {
    heading: /^Category$/,
    label: 'ENTRY_CATEGORY',
    values: INDICATOR_CATEGORIES.map((code) => [code, `CATEGORY_${code}`]),
  },
  {
    heading: /^Origin$/,
    label: 'IMPORT_ORIGIN',
    values: ORIGINS.map((code) => [code, `IMPORT_ORIGIN_${code}`]),
  },
  { heading: /^Article number$/, label: 'PRODUCT_ARTICLE_NUMBER' },
  { heading: /^Price$/, label: 'PRODUCT_PRICE' },
  { heading: /^Price (?<name>.+)$/, label: 'PRODUCT_PRICE_IN' },
  { heading: /^Assessed$/, label: 'PRODUCT_ASSESSED', values: YES_OR_NO },
  { heading: /^Maximum share %$/, label: 'PRODUCT_MAX_SHARE' },
  { heading: /^Days after mixing$/, label: 'USAGE_DAYS' },
  {
    heading: /^Time of use$/,
    label: 'USAGE_TIME',
    values: TIMES_OF_USE.map((code) => [code, `USAGE_TIME_${code}`]),
  },
  { heading: /^Needs sunscreen$/, label: 'HANDOVER_NEEDS_SUNSCREEN', values: YES_OR_NO },
  {
    heading: /^Layer$/,
    label: 'USAGE_LAYER',
    values: LAYERS.map((code) => [code, `USAGE_LAYER_${code}`]),
  },
  { heading: /^INCI$/, label: 'USAGE_INCI' },
  { heading: /^Density$/, label: 'COMPOSITION_DENSITY' },
  { heading: /^Limit %$/, label: 'TERMS_LIMIT' },
  { heading: /^Jar sizes$/, label: 'PRODUCT_JARS' },
  { heading: /^Conflicts$/, label: 'PRODUCT_CONFLICTS' },
  { heading: /^Product cautions: (?<name>.+)$/, label: 'IMPORT_CAUTION_OF', values: YES_OR_NO },
  { heading: /^Strengths: (?<name>.+)$/, label: 'PRODUCT_STRENGTH_OF' },
  { heading: /^Scores: (?<name>.+)$/, label: 'ENTRY_SCORE_OF' },
];

type Language = Pick<Translator, 't'> & { locale: LocaleKey };

const fieldOf = (column: string): Field | undefined =>
  FIELDS.find(({ heading }) => heading.test(column));

/** What the editors call a column of the workbook. */
export function fieldName(column: string, { t, locale }: Language): string {
  const field = fieldOf(column);
  if (!field) return column;
  const { name = '', language } = field.heading.exec(column)?.groups ?? {};
  return t(field.label, { name, language: language ? localeName(language, locale) : '' });
}

export function fieldValue(column: string, value: string, { t }: Language): string {
  const [, label] = fieldOf(column)?.values?.find(([code]) => code === value) ?? [];
  return label ? t(label) : value;
}
