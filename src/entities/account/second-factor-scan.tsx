import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { confirmSecondFactor } from '@/core/contract/second-factor';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Checkbox } from '@/ui/checkbox';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';

interface ScanDialogProps {
  uri: string;
  onConfirmed: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function ScanDialog({ uri, onConfirmed, onClose }: ScanDialogProps): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const form = useSchemaForm({
    schema: confirmSecondFactor.body,
    defaultValues: { code: '', endsOtherLogins: true },
    async onSubmit(body) {
      onConfirmed((await api.call(confirmSecondFactor, { body })).recoveryCodes);
    },
  });
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`;
  const key = new URL(uri).searchParams.get('secret')?.replace(/.{4}(?!$)/g, '$& ');
  return (
    <FormDialog
      form={form}
      title={t('FACTOR_TITLE')}
      submitLabel={t('FACTOR_CONFIRM')}
      onClose={onClose}
    >
      <p>{t('FACTOR_SCAN')}</p>
      <chakra.img src={picture} alt={t('FACTOR_QR')} boxSize="12rem" mx="auto" flexShrink={0} />
      <chakra.p fontFamily="monospace" fontSize="md" textAlign="center" userSelect="all">
        {key}
      </chakra.p>
      <TextField
        label={t('FACTOR_CODE')}
        autoComplete="one-time-code"
        inputMode="numeric"
        required
        {...form.field('code')}
      />
      <Checkbox label={t('FACTOR_END_OTHERS')} {...form.field('endsOtherLogins')} />
    </FormDialog>
  );
}
