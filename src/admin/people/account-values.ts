import * as v from 'valibot';
import { IdBodySchema, newAccountEntries } from '@/core/contract/managed-account';
import { withUsefulFallback, type LocalePair } from '@/core/contract/person';
import type { Region } from '@/core/contract/regions';
import {
  FINAL_FALLBACK,
  LocaleSchema,
  toLocale,
  toLocaleKey,
  type Locale,
} from '@/core/domain/locale';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { localeName } from '@/core/i18n/locale-names';
import type { Language } from '@/hooks/use-language';
import type { Fact } from '../kit/three-way';
import type { AnyAccount, Kind } from './kinds';

// One form serves every kind of account. The server reads only the fields that the kind has.

const ValuesSchema = v.object({
  ...newAccountEntries,
  enabled: v.boolean(),
  version: CountSchema,
  regionId: v.optional(IdSchema),
  regions: v.array(IdBodySchema),
  translationLanguages: v.array(LocaleSchema),
});
export type AccountValues = v.InferInput<typeof ValuesSchema>;

export function schemaFor(
  kind: Kind,
): v.GenericSchema<AccountValues, v.InferOutput<typeof ValuesSchema>> {
  const withRegion = v.object({ ...ValuesSchema.entries, regionId: IdSchema });
  return kind === 'consultant' ? withUsefulFallback(withRegion) : withUsefulFallback(ValuesSchema);
}

/** A caller with one region need not choose it. */
export function firstChoices(regions: Region[]): LocalePair & { regionId: number | undefined } {
  const only = regions.length === 1 ? regions[0] : undefined;
  const english = toLocale(FINAL_FALLBACK);
  return {
    regionId: only?.id,
    preferredLocale: only?.defaultLocale ?? english,
    fallbackLocale: english,
  };
}

export const newValues = (kind: Kind, regions: Region[]): AccountValues => ({
  ...firstChoices(kind === 'consultant' ? regions : []),
  email: '',
  name: '',
  surname: '',
  companyName: '',
  phoneNo: '',
  customerId: '',
  enabled: kind !== 'localAdmin',
  version: 0,
  regions: [],
  translationLanguages: [],
});

export const valuesOf = (account: AnyAccount): AccountValues => ({
  ...account.kokoBaseUser,
  regionId: account.region?.id,
  regions: (account.regions ?? []).map(({ id }) => ({ id })),
  translationLanguages: account.translationLanguages ?? [],
});

export function describeValues(
  values: AccountValues,
  regions: Region[],
  { t, locale, format }: Language,
): Fact[] {
  const regionName = (id?: number): string => regions.find((each) => each.id === id)?.name ?? '';
  const language = (each: Locale): string => localeName(toLocaleKey(each), locale);
  const facts = [
    ['FIELD_NAME', values.name],
    ['FIELD_SURNAME', values.surname],
    ['FIELD_COMPANY', values.companyName],
    ['FIELD_PHONE', values.phoneNo],
    ['FIELD_CUSTOMER_ID', values.customerId],
    ['FIELD_PREFERRED_LOCALE', language(values.preferredLocale)],
    ['FIELD_FALLBACK_LOCALE', language(values.fallbackLocale)],
    ['FIELD_REGION', regionName(values.regionId)],
    ['REGIONS', format.list(values.regions.map(({ id }) => regionName(id)))],
    ['PEOPLE_TRANSLATES', format.list(values.translationLanguages.map(language))],
    ['ADMIN_STATUS', t(values.enabled ? 'ADMIN_ENABLED' : 'ADMIN_DISABLED')],
  ] as const;
  return facts.map(([label, value]) => ({ label: t(label), value: value ?? '' }));
}
