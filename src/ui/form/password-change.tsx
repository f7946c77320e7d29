import { useNavigate } from '@tanstack/react-router';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { BodyInput, BodyOf } from '@/contract/endpoint';
import { changePassword, FRESH_LOGIN_SECONDS } from '@/contract/passwords';
import { useLanguage } from '@/i18n/context';
import { useAccount } from '@/state/account';
import { signOut } from '@/state/account-actions';
import { device } from '@/state/device';
import type { Login } from '@/store/rows';
import { notify } from '../notify';
import { PasswordField } from '../password-field';
import { NewPasswordFields } from './new-password-fields';
import { useSchemaForm, type SchemaForm } from './use-schema-form';

type PasswordChangeForm = SchemaForm<
  BodyInput<typeof changePassword>,
  BodyOf<typeof changePassword>
>;

/** A new password ends the account's logins, so the form leads on to the login page. */
export function usePasswordChangeForm(): PasswordChangeForm {
  const { t } = useLanguage();
  const account = useAccount();
  const navigate = useNavigate();
  return useSchemaForm({
    schema: changePassword.body,
    defaultValues: { currentPassword: '', password: '', passwordRepeated: '' },
    async onSubmit(body) {
      await account.api.call(changePassword, { body });
      await signOut(account);
      notify({ type: 'SUCCESS', message: t('PASSWORD_SAVED') });
      await navigate({ to: '/auth', search: { email: account.email }, replace: true });
    },
  });
}

/** Adds two spans, each measured on one clock, so that a wrong device clock does not matter. */
function needsCurrentPassword({ claims, receivedAt }: Login): boolean {
  const seconds = claims.iat - claims.auth_time + (device.now().getTime() - receivedAt) / 1000;
  return !claims.mustResetPassword && seconds >= FRESH_LOGIN_SECONDS;
}

export function PasswordChangeFields({ form }: { form: PasswordChangeForm }): ReactNode {
  const { t } = useLanguage();
  const { email, store } = useAccount();
  const login = useLiveQuery(() => store.state.get('login'), [store]);
  if (!login) return null;

  const current = form.field('currentPassword');
  // The server has the last word: the login may have aged while she typed.
  const isDemanded = Boolean(current.error ?? form.methods.getValues('currentPassword'));
  return (
    <>
      {(isDemanded || needsCurrentPassword(login)) && (
        <PasswordField
          label={t('ACCOUNT_PASSWORD_CURRENT')}
          autoComplete="current-password"
          required
          {...current}
        />
      )}
      <NewPasswordFields field={form.field} username={email} />
    </>
  );
}
