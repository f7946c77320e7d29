import { Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { ProductSummary } from '@/core/contract/entries';
import type { PostedProduct } from '@/core/contract/products';
import type { SafetyTerms } from '@/core/contract/safety';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { Switch } from '@/ui/switch';
import { TextField } from '@/ui/text-field';
import { MultiSelect } from '../kit/multi-select';
import { Section } from '../kit/section';
import type { ProductValues } from '../products/product-values';
import { isMixed, strengthKey } from './safety-values';
import { withNames } from './term-names';
import { toTyped } from './typed-numbers';

const COLUMNS = 'repeat(auto-fill, minmax(min(15rem, 100%), 1fr))';

type Form = SchemaForm<ProductValues, PostedProduct>;

interface IdsFieldProps {
  form: Form;
  name: 'safety.cautionIds' | 'safety.conflictIds';
  label: string;
  choices: readonly { id: number; name: string; isOffered: boolean }[];
}

/** What is chosen stays in view, even where it is no longer offered, or is a colleague's addition. */
function IdsField({ form, name, label, choices }: IdsFieldProps): ReactNode {
  const { t } = useLanguage();
  const { value, onChange } = useController({ control: form.methods.control, name }).field;
  const names = new Map(choices.map((choice) => [choice.id, choice.name]));
  const offered = choices.filter(({ isOffered }) => isOffered).map(({ id }) => id);
  const options = [...new Set([...offered, ...value])].map((id) => ({
    value: id,
    name: names.get(id) ?? t('UNKNOWN_ENTRY'),
  }));
  return (
    <MultiSelect
      {...{ label, options, value }}
      onChange={(ids) => onChange(ids.toSorted((one, other) => one - other))}
      error={form.errorOf(name)}
    />
  );
}

interface SafetyFieldsProps {
  form: Form;
  kind: ProductKind;
  terms: SafetyTerms;
  others: readonly ProductSummary[];
}

export function SafetyFields({ form, kind, terms, others }: SafetyFieldsProps): ReactNode {
  const language = useLanguage();
  const { t, locale } = language;
  const cautions = withNames(terms.caution, language);
  const substances = withNames(terms.substance, language).filter(({ enabled }) => enabled);
  const hasConflicts = form.methods.getValues('safety.conflictIds').length > 0;

  return (
    <Section title={t('PRODUCT_SAFETY')} hint={t('PRODUCT_SAFETY_HINT')}>
      <Switch
        label={t('PRODUCT_ASSESSED')}
        hint={t('PRODUCT_ASSESSED_HINT')}
        {...form.field('safety.assessed')}
      />
      <Grid templateColumns={{ lg: 'repeat(2, minmax(0, 1fr))' }} gap="4">
        <IdsField
          form={form}
          name="safety.cautionIds"
          label={t('TERMS_CAUTIONS')}
          choices={cautions.map((term) => ({ ...term, isOffered: term.enabled }))}
        />
        {(isMixed(kind) || hasConflicts) && (
          <IdsField
            form={form}
            name="safety.conflictIds"
            label={t('PRODUCT_CONFLICTS')}
            choices={others.map(({ id, name, enabled, kind: otherKind }) => ({
              id,
              name: enabled ? name : t('ENTRY_NAME_DISABLED', { name }),
              isOffered: isMixed(otherKind),
            }))}
          />
        )}
      </Grid>
      {kind === 'ACTIVE' && (
        <Grid templateColumns={COLUMNS} gap="4">
          <TextField
            label={t('PRODUCT_MAX_SHARE')}
            hint={t('PRODUCT_MAX_SHARE_HINT')}
            inputMode="decimal"
            autoComplete="off"
            {...form.field('safety.maxSharePercent')}
          />
        </Grid>
      )}
      {substances.length > 0 && (
        <chakra.fieldset minW={0}>
          <chakra.legend fontWeight="semibold">{t('PRODUCT_STRENGTHS')}</chakra.legend>
          <chakra.p mb="3" color="fg.muted">
            {t('PRODUCT_STRENGTHS_HINT')}
          </chakra.p>
          <Grid templateColumns={COLUMNS} gap="4">
            {substances.map(({ id, name, limitPercent }) => (
              <TextField
                key={id}
                label={t('PRODUCT_STRENGTH_OF', { name })}
                hint={t('PRODUCT_STRENGTH_LIMIT', { limit: toTyped(limitPercent, locale) })}
                inputMode="decimal"
                autoComplete="off"
                {...form.field(`safety.strengths.${strengthKey(id)}`)}
              />
            ))}
          </Grid>
        </chakra.fieldset>
      )}
    </Section>
  );
}
