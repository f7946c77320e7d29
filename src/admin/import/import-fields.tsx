import type { ReactNode } from 'react';
import { PRODUCT_KINDS } from '@/core/domain/catalogue/catalogue';
import { localeName } from '@/core/i18n/locale-names';
import { useSupportedLocales } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import type { ImportOptions } from './use-import';

interface ImportFieldsProps {
  options: ImportOptions;
  onChange: (options: Partial<ImportOptions>) => void;
}

export function ImportFields({ options, onChange }: ImportFieldsProps): ReactNode {
  const { t, locale } = useLanguage();
  const locales = useSupportedLocales();
  const forScores = options.subject === 'scores';
  return (
    <>
      <SelectField
        label={t('IMPORT_LANGUAGE')}
        value={options.locale}
        onChange={(event) => onChange({ locale: event.target.value })}
      >
        {locales.map((key) => (
          <option key={key} value={key}>
            {localeName(key, locale)}
          </option>
        ))}
      </SelectField>
      {forScores && (
        <Switch
          label={t('IMPORT_CREATE')}
          checked={options.create}
          onChange={(event) => onChange({ create: event.target.checked })}
        />
      )}
      {forScores && options.create && (
        <SelectField
          label={t('IMPORT_KIND')}
          value={options.kind ?? ''}
          onChange={({ target }) =>
            onChange({ kind: PRODUCT_KINDS.find((kind) => kind === target.value) })
          }
        >
          <option value="">{t('IMPORT_KIND_FROM_FILE')}</option>
          {PRODUCT_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`KIND_${kind}`)}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}
