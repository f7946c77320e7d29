import type { ReactNode } from 'react';
import { PasswordChangeFields, usePasswordChangeForm } from '@/entities/account/password-change';
import { useAccount } from '@/hooks/account';
import { signOut } from '@/hooks/account-actions';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Form } from '@/ui/form/form';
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
