import * as v from 'valibot';
import { isUsefulFallback, LocaleSchema, toLocaleKey, type Locale } from '@/core/domain/locale';
import { text } from '@/core/domain/values';

const MAX_DETAIL_LENGTH = 200;

/** An optional line of text. Absent and null both mean empty. */
export const DetailSchema = v.nullish(v.pipe(text(MAX_DETAIL_LENGTH), v.trim()), '');

export const personEntries = {
  name: DetailSchema,
  surname: DetailSchema,
  phoneNo: DetailSchema,
  companyName: DetailSchema,
};

export const localePairEntries = { preferredLocale: LocaleSchema, fallbackLocale: LocaleSchema };

export type LocalePair = { preferredLocale: Locale; fallbackLocale: Locale };

/** Adds the rule that ties the two locales together to an object with `localePairEntries`. */
export function withUsefulFallback<Input, Output extends LocalePair>(
  schema: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  const rule = v.forward(
    v.partialCheck<LocalePair, [['preferredLocale'], ['fallbackLocale']], LocalePair, string>(
      [['preferredLocale'], ['fallbackLocale']],
      (pair) =>
        isUsefulFallback(toLocaleKey(pair.preferredLocale), toLocaleKey(pair.fallbackLocale)),
      'USER_FALLBACK_SAME_AS_PREFERRED',
    ),
    ['fallbackLocale'],
  );
  // Valibot cannot follow paths into a generic type. A check leaves its value as it is.
  return v.pipe(schema, rule as unknown as v.GenericValidation<Output>);
}
