import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { useAccount } from '@/state/account';
import { signOut } from '@/state/account-actions';
import { Button } from '@/ui/button';
import { Form } from '@/ui/form/form';
import { PasswordChangeFields, usePasswordChangeForm } from '@/ui/form/password-change';
import { AuthPage } from './auth-page';

export function ForcedChangePage(): ReactNode {
  const { t } = useLanguage();
  const account = useAccount();
  const form = usePasswordChangeForm();

  return (
    <AuthPage
      title={t('FORCED_CHANGE_TITLE')}
      lead={t('FORCED_CHANGE_LEAD', { email: account.email })}
    >
      <Form form={form} submitLabel={t('PASSWORD_SAVE')}>
        <PasswordChangeFields form={form} />
      </Form>
      <Button variant="quiet" onClick={() => void signOut(account)}>
        {t('FORCED_CHANGE_LEAVE')}
      </Button>
    </AuthPage>
  );
}
