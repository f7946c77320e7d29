import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Region } from '@/core/contract/regions';
import { toLocale, toLocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useSupportedLocales } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { FieldGrid } from '@/ui/form/field-grid';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { MultiSelect } from '../kit/multi-select';
import type { AccountValues } from './account-values';

interface DutyFieldsProps<Output> {
  form: SchemaForm<AccountValues, Output>;
  regions: Region[];
}

/** A local administrator's managed regions and translation languages. */
export function DutyFields<Output>({ form, regions }: DutyFieldsProps<Output>): ReactNode {
  const { t, locale } = useLanguage();
  const { control } = form.methods;
  const managed = useController({ control, name: 'regions' }).field;
  const translated = useController({ control, name: 'translationLanguages' }).field;
  const chosenLocales = translated.value.map(toLocaleKey);
  const locales = [...new Set([...useSupportedLocales(), ...chosenLocales])];
  return (
    <FieldGrid>
      <MultiSelect
        label={t('REGIONS')}
        options={regions.map(({ id, name }) => ({ value: id, name }))}
        value={managed.value.map(({ id }) => id)}
        onChange={(ids) => managed.onChange(ids.map((id) => ({ id })))}
        error={form.errorOf('regions')}
      />
      <MultiSelect
        label={t('PEOPLE_TRANSLATES')}
        options={locales.map((key) => ({ value: key, name: localeName(key, locale) }))}
        value={chosenLocales}
        onChange={(keys) => translated.onChange(keys.map(toLocale))}
        error={form.errorOf('translationLanguages')}
      />
    </FieldGrid>
  );
}
