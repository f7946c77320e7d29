import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { updatePdfData } from '@/core/contract/self-service';
import type { User } from '@/core/contract/user';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { EmailField } from '@/ui/form/email-field';
import { FieldGrid } from '@/ui/form/field-grid';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { TextField } from '@/ui/text-field';
import { LogoField } from './logo-field';
import { useProfileSave } from './use-profile-save';

const ADDRESS_LINES = [1, 2, 3] as const;

export function PdfDataDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const save = useProfileSave(user.pdfUserInfo.version, (latest) => latest.pdfUserInfo.version);
  const form = useSchemaForm({
    schema: updatePdfData.body,
    defaultValues: user.pdfUserInfo,
    async onSubmit(data) {
      await save(async (version) => ({
        ...user,
        pdfUserInfo: await api.call(updatePdfData, { body: { ...data, version } }),
      }));
      notify({ type: 'SUCCESS', message: t('ACCOUNT_SAVED') });
      onClose();
    },
  });
  const logo = useWatch({ control: form.methods.control, name: 'logo' });

  return (
    <FormDialog form={form} title={t('ACCOUNT_PDF')} width="prose" onClose={onClose}>
      <FieldGrid>
        <Flex direction="column" gap="4">
          <TextField
            label={t('FIELD_COMPANY')}
            autoComplete="organization"
            {...form.field('companyName')}
          />
          <TextField
            label={t('FIELD_PHONE')}
            type="tel"
            autoComplete="work tel"
            {...form.field('companyPhoneNo')}
          />
          <EmailField autoComplete="work email" {...form.field('email')} />
        </Flex>
        <Flex direction="column" gap="4">
          {ADDRESS_LINES.map((line) => (
            <TextField
              key={line}
              label={t('ACCOUNT_ADDRESS_LINE', { line })}
              autoComplete={`address-line${line}`}
              {...form.field(`companyAddressLine${line}`)}
            />
          ))}
        </Flex>
      </FieldGrid>
      <LogoField
        logo={logo ?? null}
        error={form.errorOf('logo')}
        onChange={(chosen) => form.methods.setValue('logo', chosen, { shouldValidate: true })}
      />
    </FormDialog>
  );
}
