import { chakra, Flex } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { ReplyOf } from '@/core/contract/endpoint';
import { registerCandidate, type getOpenRegions } from '@/core/contract/registration';
import { FINAL_FALLBACK, toLocale } from '@/core/domain/locale';
import { LocalePairFields } from '@/entities/account/locale-pair-fields';
import { PersonFields } from '@/entities/account/person-fields';
import { publicApi } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { ButtonAnchor } from '@/ui/button-link';
import { Checkbox } from '@/ui/checkbox';
import { EmailField } from '@/ui/form/email-field';
import { FieldGrid } from '@/ui/form/field-grid';
import { Form } from '@/ui/form/form';
import { AS_ID, useSchemaForm } from '@/ui/form/use-schema-form';
import { SelectField } from '@/ui/select-field';
import { TextField } from '@/ui/text-field';

interface ConsentProps extends ComponentProps<typeof Checkbox> {
  page: string;
  pageLabel: string;
}

/** The document opens in a tab of its own, so that the form keeps its input. */
function Consent({ page, pageLabel, ...checkbox }: ConsentProps): ReactNode {
  return (
    <Flex wrap="wrap" align="flex-start" justify="space-between" columnGap="4">
      <Checkbox required {...checkbox} />
      <ButtonAnchor href={page} target="_blank" variant="quiet" icon={ExternalLink} fontSize="sm">
        {pageLabel}
      </ButtonAnchor>
    </Flex>
  );
}

interface RegistrationFormProps {
  regions: ReplyOf<typeof getOpenRegions>;
  onRegistered: (email: string) => void;
}

export function RegistrationForm({ regions, onRegistered }: RegistrationFormProps): ReactNode {
  const { t, locale, format } = useLanguage();
  const form = useSchemaForm({
    schema: registerCandidate.body,
    defaultValues: {
      preferredLocale: toLocale(locale),
      fallbackLocale: toLocale(FINAL_FALLBACK),
      regionId: regions.length === 1 ? regions[0]?.id : undefined,
    },
    async onSubmit(body) {
      await publicApi.call(registerCandidate, { body });
      onRegistered(body.email);
    },
  });

  return (
    <Form form={form} submitLabel={t('REGISTER_ACTION')}>
      <FieldGrid>
        <EmailField autoComplete="email" required {...form.field('email')} />
        <SelectField label={t('FIELD_REGION')} required {...form.field('regionId', AS_ID)}>
          <option value="">{t('FIELD_CHOOSE')}</option>
          {regions
            .toSorted((one, other) => format.compare(one.name, other.name))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </SelectField>
      </FieldGrid>
      <LocalePairFields form={form} />
      <chakra.h2 mt="2" textStyle="subheading">
        {t('REGISTER_OPTIONAL')}
      </chakra.h2>
      <PersonFields field={form.field} isOwn>
        <TextField label={t('FIELD_CUSTOMER_ID')} {...form.field('customerId')} />
      </PersonFields>
      <chakra.div pt="3" borderTopWidth="1px">
        <Consent
          label={t('REGISTER_ACCEPT_TERMS')}
          page="/legal/terms"
          pageLabel={t('REGISTER_READ_TERMS')}
          {...form.field('termsConfirmed')}
        />
        <Consent
          label={t('REGISTER_ACCEPT_PRIVACY')}
          page="/legal/privacy"
          pageLabel={t('REGISTER_READ_PRIVACY')}
          {...form.field('privacyPolicyConfirmed')}
        />
      </chakra.div>
    </Form>
  );
}
