import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { BodyInput, BodyOf } from '@/core/contract/endpoint';
import { changePassword, FRESH_LOGIN_SECONDS } from '@/core/contract/passwords';
import type { Login } from '@/device/db/rows';
import { useAccount } from '@/hooks/account';
import { signOut } from '@/hooks/account-actions';
import { device } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { NewPasswordFields } from '@/ui/form/new-password-fields';
import { useSchemaForm, type SchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { PasswordField } from '@/ui/password-field';
import { explainLostReply } from './lost-reply';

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
      await account.api.call(changePassword, { body }).catch(explainLostReply);
      await signOut(account, { keepsPin: true });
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

export function useIsLoginOld(): boolean | undefined {
  const { store } = useAccount();
  const login = useLiveQuery(() => store.state.get('login'), [store]);
  return login && needsCurrentPassword(login);
}

export function PasswordChangeFields({ form }: { form: PasswordChangeForm }): ReactNode {
  const { t } = useLanguage();
  const { email } = useAccount();
  const isLoginOld = useIsLoginOld();
  if (isLoginOld === undefined) return null;

  const current = form.field('currentPassword');
  // The server decides: the login may have become too old while the user typed.
  const isDemanded = Boolean(current.error ?? form.methods.getValues('currentPassword'));
  return (
    <>
      {(isDemanded || isLoginOld) && (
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
