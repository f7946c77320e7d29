import { Flex, chakra } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { PURPOSES, type Purpose } from '@/core/domain/consent/consent';
import { toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { consentWording } from '@/core/i18n/consent-wording';
import { localeName } from '@/core/i18n/locale-names';
import { salonOf } from '@/core/pdf/salon';
import type { SavedClient } from '@/device/db/clients';
import { saveIntake, type ClientConsents } from '@/device/db/consents';
import { markSigned } from '@/device/session/hand-over';
import { CautionChoices } from '@/entities/client/caution-choices';
import { personalValuesOf } from '@/entities/client/client-form';
import { FieldGroup } from '@/entities/client/field-group';
import { PersonalFields } from '@/entities/client/personal-fields';
import { useAccount, useProfile } from '@/hooks/account';
import { device, now } from '@/hooks/device';
import { useSupportedLocales } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Card } from '@/ui/card';
import { FieldGrid } from '@/ui/form/field-grid';
import { Form } from '@/ui/form/form';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { LegalText } from '@/ui/legal-text';
import { Page } from '@/ui/page';
import { SegmentedControl } from '@/ui/segmented-control';
import { SelectField } from '@/ui/select-field';
import { TextArea } from '@/ui/text-area';
import { TextField } from '@/ui/text-field';
import { IntakeSchema, type IntakeAnswers, type IntakeFormState } from './intake-schema';
import { PhotosWarning } from './photos-warning';
import { SignatureField } from './signature-field';

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} display="flex" flexDirection="column" gap="4">
      <chakra.h2 id={id} textStyle="heading">
        {title}
      </chakra.h2>
      {children}
    </Card>
  );
}

function Choice(props: { form: IntakeFormState; purpose: Purpose; wording: string }): ReactNode {
  const { form, purpose, wording } = props;
  const { t } = useLanguage();
  const name = `choices.${purpose}` as const;
  const { field } = useController({ control: form.methods.control, name });
  const error = form.errorOf(name);
  const options = [
    { value: 'yes', label: t('CONSENT_YES') },
    { value: 'no', label: t('CONSENT_NO') },
  ];
  // The form scrolls to its first fault by giving it the focus.
  return (
    <Flex
      ref={field.ref}
      tabIndex={-1}
      wrap="wrap"
      align="center"
      gap="3"
      pt="4"
      borderTopWidth="1px"
    >
      <chakra.p flex="1 1 18rem">{wording}</chakra.p>
      <chakra.div flex="0 0 10rem">
        <SegmentedControl
          label={wording}
          options={options}
          value={field.value}
          onChange={field.onChange}
        />
      </chakra.div>
      {error && (
        <chakra.p role="alert" w="full" fontSize="sm" color="danger">
          {error}
        </chakra.p>
      )}
    </Flex>
  );
}

function Health({ form }: { form: IntakeFormState }): ReactNode {
  const { t } = useLanguage();
  const { control } = form.methods;
  const cautions = useController({ control, name: 'cautionIds' }).field;
  const answer = useWatch({ control, name: 'choices.healthData' });
  if (answer === '') return null;
  if (answer === 'no') return <Alert>{t('INTAKE_NO_HEALTH_DATA')}</Alert>;
  return (
    <Part title={t('INTAKE_HEALTH')}>
      <FieldGroup label={t('INTAKE_CAUTIONS')} error={form.errorOf('cautionIds')}>
        <CautionChoices value={cautions.value ?? []} onChange={cautions.onChange} />
      </FieldGroup>
      <TextArea
        label={t('CLIENT_MEDICATION')}
        hint={t('INTAKE_MEDICATION_HINT')}
        autoComplete="off"
        {...form.field('medication')}
      />
    </Part>
  );
}

function LanguageChoice({ onLocale }: { onLocale: (locale: LocaleKey) => void }): ReactNode {
  const { t, locale } = useLanguage();
  return (
    <SelectField
      label={t('CLIENT_LANGUAGE')}
      value={locale}
      onChange={({ target }) => onLocale(target.value)}
    >
      {useSupportedLocales().map((key) => (
        <option key={key} value={key} lang={toLanguageTag(key)}>
          {localeName(key, key)}
        </option>
      ))}
    </SelectField>
  );
}

interface IntakeFormProps {
  client: SavedClient;
  consents: ClientConsents['records'];
  /** The card's language, or the one that the client has picked here. */
  locale: LocaleKey | null;
  onLocale: (locale: LocaleKey) => void;
}

/** It shows only what the client has to answer: no note, no product and no formula. */
export function IntakeForm({ client, consents, locale, onLocale }: IntakeFormProps): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { store } = useAccount();
  const profile = useProfile();
  // The edit is the difference from what the form opened with, so a colleague's changes stay.
  const [seen] = useState({ client, consents });
  const wording = consentWording(language, profile && salonOf(profile).name);

  async function save(answers: IntakeAnswers): Promise<void> {
    const { choices, signature, cautionIds, medication, ...details } = answers;
    const isSaved = await saveIntake(store, {
      seen,
      details: { ...details, language: locale },
      health: { cautionIds, medication },
      statement: { language: language.locale, wording, choices, signature },
      now: now(),
    });
    const denied = seen.client.cautionIds.filter((id) => !cautionIds.includes(id));
    if (isSaved) await markSigned(device, choices.healthData ? denied : []);
  }

  const form = useSchemaForm({
    schema: IntakeSchema,
    defaultValues: {
      name: seen.client.name,
      ...personalValuesOf(seen.client),
      choices: { healthData: '', photos: '', statistics: '' },
      cautionIds: seen.client.cautionIds,
    },
    onSubmit: save,
  });

  return (
    <Page
      width="prose"
      title={t('INTAKE_TITLE')}
      lead={t('INTAKE_LEAD')}
      actions={<LanguageChoice onLocale={onLocale} />}
    >
      <Form form={form} submitLabel={t('INTAKE_SUBMIT')}>
        <Part title={t('INTAKE_DETAILS')}>
          <FieldGrid>
            <TextField
              required
              label={t('CLIENT_NAME')}
              autoComplete="off"
              autoCapitalize="words"
              {...form.field('name')}
            />
            <PersonalFields field={form.field} />
          </FieldGrid>
        </Part>
        <Part title={t('INTAKE_CONSENT')}>
          <LegalText isNested text={wording.text} />
          {PURPOSES.map((purpose) => (
            <Choice key={purpose} form={form} purpose={purpose} wording={wording[purpose]} />
          ))}
          <PhotosWarning form={form} clientUuid={client.uuid} />
        </Part>
        <Health form={form} />
        <Part title={t('CONSENT_SIGNATURE')}>
          <SignatureField form={form} />
        </Part>
      </Form>
    </Page>
  );
}
