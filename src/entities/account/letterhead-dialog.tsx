import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { BodyOf } from '@/core/contract/endpoint';
import { updatePdfData } from '@/core/contract/self-service';
import type { Letterhead } from '@/core/contract/user';
import { useLanguage } from '@/hooks/use-language';
import { EmailField } from '@/ui/form/email-field';
import { FieldGrid } from '@/ui/form/field-grid';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { TextField } from '@/ui/text-field';
import { LogoField } from './logo-field';

const ADDRESS_LINES = [1, 2, 3] as const;

interface LetterheadDialogProps {
  title: string;
  nameHint?: string;
  letterhead: Letterhead;
  onSave: (data: BodyOf<typeof updatePdfData>) => Promise<void>;
  onClose: () => void;
}

export function LetterheadDialog(props: LetterheadDialogProps): ReactNode {
  const { title, nameHint, letterhead, onSave, onClose } = props;
  const { t } = useLanguage();
  const form = useSchemaForm({
    schema: updatePdfData.body,
    defaultValues: letterhead,
    async onSubmit(data) {
      await onSave(data);
      notify({ type: 'SUCCESS', message: t('ACCOUNT_SAVED') });
      onClose();
    },
  });
  const logo = useWatch({ control: form.methods.control, name: 'logo' });

  return (
    <FormDialog form={form} title={title} width="prose" onClose={onClose}>
      <FieldGrid>
        <Flex direction="column" gap="4">
          <TextField
            label={t('FIELD_COMPANY')}
            hint={nameHint}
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
