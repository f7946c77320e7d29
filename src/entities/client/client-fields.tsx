import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { CLIENT_LIMITS } from '@/core/domain/client/client';
import { localeName } from '@/core/i18n/locale-names';
import { useSupportedLocales } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Field } from '@/ui/field';
import { FieldGrid } from '@/ui/form/field-grid';
import { SelectField } from '@/ui/select-field';
import { TextArea } from '@/ui/text-area';
import { Input, TextField } from '@/ui/text-field';
import { useConsents } from '../consent/use-consents';
import { AvoidedIngredients } from './avoided-ingredients';
import { AvoidedProducts } from './avoided-products';
import { CautionChoices } from './caution-choices';
import { today, type ClientForm } from './client-form';
import { FieldGroup } from './field-group';
import { LookAlikeNote } from './look-alike-note';
import { PersonalFields } from './personal-fields';

const EMPTY_AS_NULL = { setValueAs: (value: string | null) => value || null };

function ConsentField({ form }: { form: ClientForm }): ReactNode {
  const { t } = useLanguage();
  const { error, ...input } = form.field('consentDate');
  const setToday = (): void =>
    form.methods.setValue('consentDate', today(), { shouldValidate: true });
  return (
    <Field label={t('CONSENT_ON_PAPER')} hint={t('CONSENT_ON_PAPER_HINT')} error={error}>
      {(control) => (
        <Flex gap="2">
          <Input type="date" max={today()} {...control} {...input} />
          <Button flexShrink={0} onClick={setToday}>
            {t('CLIENT_CONSENT_TODAY')}
          </Button>
        </Flex>
      )}
    </Field>
  );
}

function LanguageField({ form }: { form: ClientForm }): ReactNode {
  const { t, locale } = useLanguage();
  const savedLanguage = form.methods.formState.defaultValues?.language;
  const locales = new Set([...useSupportedLocales(), ...(savedLanguage ? [savedLanguage] : [])]);
  return (
    <SelectField label={t('CLIENT_LANGUAGE')} {...form.field('language', EMPTY_AS_NULL)}>
      <option value="">{t('CLIENT_LANGUAGE_OWN')}</option>
      {[...locales].map((key) => (
        <option key={key} value={key}>
          {localeName(key, locale)}
        </option>
      ))}
    </SelectField>
  );
}

/** Notes that two tablets wrote side by side may be over the limit, and can always stay as they are. */
function NotesField({ form }: { form: ClientForm }): ReactNode {
  const { t } = useLanguage();
  const { control, formState, setValue } = form.methods;
  const notes = useWatch({ control, name: 'notes' }) ?? '';
  const saved = formState.defaultValues?.notes ?? '';
  const limit = CLIENT_LIMITS.notes;
  const isOverLong = saved.length > limit && notes.length > limit;
  return (
    <div>
      <TextArea
        label={t('CLIENT_NOTES')}
        hint={isOverLong ? t('CLIENT_NOTES_JOINED', { count: notes.length, limit }) : undefined}
        autoComplete="off"
        {...form.field('notes')}
      />
      {isOverLong && notes !== saved && (
        <Button mt="2" onClick={() => setValue('notes', saved, { shouldValidate: true })}>
          {t('CLIENT_NOTES_UNDO')}
        </Button>
      )}
    </div>
  );
}

interface ClientFieldsProps {
  form: ClientForm;
  uuid?: string;
  /** Takes an existing card in place of the new one. */
  onUse?: (uuid: string) => void;
}

export function ClientFields({ form, uuid, onUse }: ClientFieldsProps): ReactNode {
  const { t } = useLanguage();
  const isRefused = useConsents(uuid)?.choices.healthData === 'refused';
  // Without autocomplete, the browser keeps no copy of client data that erasure would miss.
  return (
    <>
      <FieldGrid>
        <TextField
          // An edit seldom changes the name, and a tablet's keyboard would hide the cautions.
          data-autofocus={uuid === undefined || undefined}
          required
          label={t('CLIENT_NAME')}
          autoComplete="off"
          autoCapitalize="words"
          {...form.field('name')}
        />
        <PersonalFields field={form.field} />
        {form.methods.formState.defaultValues?.contact && (
          <TextField label={t('CLIENT_CONTACT')} autoComplete="off" {...form.field('contact')} />
        )}
        {!isRefused && <ConsentField form={form} />}
        <LanguageField form={form} />
      </FieldGrid>
      <LookAlikeNote form={form} uuid={uuid} onUse={onUse} />
      <Box borderTopWidth="1px" />
      {isRefused ? <Alert>{t('CONSENT_FIELDS_CLOSED')}</Alert> : <HealthFields form={form} />}
    </>
  );
}

function HealthFields({ form }: { form: ClientForm }): ReactNode {
  const { t } = useLanguage();
  const { control } = form.methods;
  const cautions = useController({ control, name: 'cautionIds' }).field;
  const avoided = useController({ control, name: 'avoidedProductIds' }).field;
  const ingredients = useController({ control, name: 'avoidedIngredients' }).field;
  return (
    <>
      <FieldGroup label={t('CLIENT_CAUTIONS')} error={form.errorOf('cautionIds')}>
        <CautionChoices value={cautions.value ?? []} onChange={cautions.onChange} />
      </FieldGroup>
      <FieldGroup label={t('INGREDIENTS_AVOIDED')} error={form.errorOf('avoidedIngredients')}>
        <AvoidedIngredients initial={ingredients.value ?? []} onChange={ingredients.onChange} />
      </FieldGroup>
      <FieldGroup label={t('CLIENT_AVOIDED')} error={form.errorOf('avoidedProductIds')}>
        <AvoidedProducts value={avoided.value ?? []} onChange={avoided.onChange} />
      </FieldGroup>
      <TextArea
        label={t('CLIENT_MEDICATION')}
        hint={t('INTAKE_MEDICATION_HINT')}
        rows={2}
        autoComplete="off"
        {...form.field('medication')}
      />
      <NotesField form={form} />
    </>
  );
}
