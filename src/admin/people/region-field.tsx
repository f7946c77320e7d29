import type { ChangeEvent, ReactNode } from 'react';
import type { LocalePair } from '@/core/contract/person';
import type { Region } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { AS_ID, type SchemaForm } from '@/ui/form/use-schema-form';
import { SelectField } from '@/ui/select-field';
import { RegionOptions } from './region-options';

type Regional = LocalePair & { regionId?: number };

interface RegionFieldProps<Values extends Regional, Output> {
  form: SchemaForm<Values, Output>;
  regions: Region[];
  /** Whether the preferred language follows the region, until the user picks one. */
  suggestsLanguage: boolean;
}

export function RegionField<Values extends Regional, Output>(
  props: RegionFieldProps<Values, Output>,
): ReactNode {
  const { regions, suggestsLanguage } = props;
  const { t } = useLanguage();
  // A form's type is invariant in its values, but only the fields of `Regional` are touched here.
  const { field, methods } = props.form as unknown as SchemaForm<Regional>;

  function onChange({ target }: ChangeEvent<HTMLSelectElement>): void {
    const region = regions.find(({ id }) => String(id) === target.value);
    if (region && suggestsLanguage && !methods.getFieldState('preferredLocale').isTouched) {
      methods.setValue('preferredLocale', region.defaultLocale);
    }
  }

  return (
    <SelectField label={t('FIELD_REGION')} required {...field('regionId', { ...AS_ID, onChange })}>
      <option value="">{t('FIELD_CHOOSE')}</option>
      <RegionOptions regions={regions} />
    </SelectField>
  );
}
