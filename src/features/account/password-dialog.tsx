import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { FormDialog } from '@/ui/form/form-dialog';
import { PasswordChangeFields, usePasswordChangeForm } from '@/ui/form/password-change';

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
