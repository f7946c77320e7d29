import type { ReactNode } from 'react';
import { PasswordChangeFields, usePasswordChangeForm } from '@/entities/account/password-change';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const form = usePasswordChangeForm();
  return (
    <FormDialog
      form={form}
      title={t('ACCOUNT_PASSWORD_CHANGE')}
      submitLabel={t('PASSWORD_SAVE')}
      onClose={onClose}
    >
      <p>{t('ACCOUNT_PASSWORD_LEAD')}</p>
      <PasswordChangeFields form={form} />
    </FormDialog>
  );
}
