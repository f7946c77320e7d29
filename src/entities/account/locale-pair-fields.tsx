import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { LocalePair } from '@/core/contract/person';
import { toLocale, toLocaleKey, type LocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useSupportedLocales } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { FieldGrid } from '@/ui/form/field-grid';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { SelectField } from '@/ui/select-field';

interface LocaleFieldProps {
  form: SchemaForm<LocalePair>;
  name: keyof LocalePair;
  label: string;
  hint?: string;
}

function LocaleField({ form, name, ...labels }: LocaleFieldProps): ReactNode {
  const { locale } = useLanguage();
  const locales = useSupportedLocales();
  const { field } = useController({ control: form.methods.control, name });
  const chosen = toLocaleKey(field.value);
  const choose = (key: LocaleKey): void => {
    field.onChange(toLocale(key));
    // A choice in either field may break the pair, and the fallback field is the one that says so.
    form.methods.setValue('fallbackLocale', form.methods.getValues('fallbackLocale'), {
      shouldTouch: true,
      shouldValidate: true,
    });
  };
  return (
    <SelectField
      {...labels}
      {...field}
      value={chosen}
      onChange={(event) => choose(event.target.value)}
      error={form.errorOf(name)}
    >
      {[...new Set([...locales, chosen])].map((key) => (
        <option key={key} value={key}>
          {localeName(key, locale)}
        </option>
      ))}
    </SelectField>
  );
}

interface LocalePairFieldsProps<Values extends LocalePair, Output> {
  form: SchemaForm<Values, Output>;
}

/** The fields of `localePairEntries`. Both need a default value. */
export function LocalePairFields<Values extends LocalePair, Output>(
  props: LocalePairFieldsProps<Values, Output>,
): ReactNode {
  const { t } = useLanguage();
  // A form's type is invariant in its values, but only these two fields are touched here.
  const form = props.form as unknown as SchemaForm<LocalePair>;
  return (
    <FieldGrid>
      <LocaleField form={form} name="preferredLocale" label={t('FIELD_PREFERRED_LOCALE')} />
      <LocaleField
        form={form}
        name="fallbackLocale"
        label={t('FIELD_FALLBACK_LOCALE')}
        hint={t('FIELD_FALLBACK_LOCALE_HINT')}
      />
    </FieldGrid>
  );
}
