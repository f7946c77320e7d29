import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PostedProduct } from '@/core/contract/products';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { LAYERS, TIMES_OF_USE } from '@/core/domain/catalogue/usage-data';
import { FINAL_FALLBACK, toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import { TextArea } from '@/ui/text-area';
import { TextField } from '@/ui/text-field';
import { Section } from '../kit/section';
import type { ProductValues } from '../products/product-values';
import { CompositionField } from './composition-field';
import { isMixed, requiredFirst } from './safety-values';

interface UsageFieldsProps {
  form: SchemaForm<ProductValues, PostedProduct>;
  kind: ProductKind;
  locales: readonly LocaleKey[];
}

export function UsageFields({ form, kind, locales }: UsageFieldsProps): ReactNode {
  const { field } = form;
  const { t, locale: shownIn } = useLanguage();
  // As for an imported product, the evening implies sun protection until someone says otherwise.
  function suggestSunscreen(): void {
    if (form.methods.getValues('usage.timeOfUse') !== 'EVENING') return;
    form.methods.setValue('usage.needsSunscreen', true, { shouldDirty: true });
  }
  return (
    <Section title={t('USAGE_TITLE')} hint={t('USAGE_HINT')}>
      <Grid templateColumns="repeat(auto-fill, minmax(min(15rem, 100%), 1fr))" gap="4">
        <SelectField
          label={t('USAGE_TIME')}
          {...field('usage.timeOfUse', { onChange: suggestSunscreen })}
        >
          {TIMES_OF_USE.map((time) => (
            <option key={time} value={time}>
              {t(`USAGE_TIME_${time}`)}
            </option>
          ))}
        </SelectField>
        {kind === 'CARE' && (
          <SelectField label={t('USAGE_LAYER')} {...field('usage.layer')}>
            {LAYERS.map((layer) => (
              <option key={layer} value={layer}>
                {t(`USAGE_LAYER_${layer}`)}
              </option>
            ))}
          </SelectField>
        )}
        {isMixed(kind) && (
          <TextField
            label={t('USAGE_DAYS')}
            hint={t('USAGE_DAYS_HINT')}
            inputMode="numeric"
            autoComplete="off"
            {...field('usage.daysAfterMixing')}
          />
        )}
        <TextField
          label={t('COMPOSITION_DENSITY')}
          hint={t('COMPOSITION_DENSITY_HINT')}
          inputMode="decimal"
          autoComplete="off"
          {...field('usage.density')}
        />
      </Grid>
      <Switch label={t('HANDOVER_NEEDS_SUNSCREEN')} {...field('usage.needsSunscreen')} />
      <CompositionField form={form} isMixed={isMixed(kind)} />
      <Grid templateColumns={{ lg: 'repeat(2, minmax(0, 1fr))' }} gap="4">
        {requiredFirst(locales).map((locale) => (
          <TextArea
            key={locale}
            label={t('USAGE_PRECAUTIONS_IN', { language: localeName(locale, shownIn) })}
            lang={toLanguageTag(locale)}
            rows={5}
            {...field(`precautions.${locale}`, { deps: `precautions.${FINAL_FALLBACK}` })}
          />
        ))}
      </Grid>
    </Section>
  );
}
