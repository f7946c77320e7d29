import * as v from 'valibot';
import { parsePercent } from '@/core/domain/catalogue/cells';
import { toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { PercentSchema } from '@/core/domain/share';

/** As a field shows it: with the language's decimal mark, and empty for none. */
export const toTyped = (number: number | null | undefined, locale: LocaleKey): string =>
  number?.toLocaleString(toLanguageTag(locale), {
    maximumFractionDigits: 4,
    useGrouping: false,
    numberingSystem: 'latn',
  }) ?? '';

export const TypedPercentSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.transform((typed) => parsePercent(typed) ?? Number.NaN),
  PercentSchema,
);

/** An empty field means none. */
export const emptyOr = (
  schema: v.GenericSchema<string, number>,
): v.GenericSchema<string, number | null> =>
  v.pipe(
    v.string(),
    v.transform((typed) => typed.trim() || null),
    v.nullable(schema),
  );
