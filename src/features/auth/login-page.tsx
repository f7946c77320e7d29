import { Flex } from '@chakra-ui/react';
import { useLocation, useNavigate, useSearch } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { CredentialsSchema } from '@/core/contract/authorization';
import { CodeField, useSignIn } from '@/entities/account/sign-in-code';
import { useActiveAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { useDeviceUsers } from '@/hooks/users';
import { Alert } from '@/ui/alert';
import { ButtonLink } from '@/ui/button-link';
import { EmailField } from '@/ui/form/email-field';
import { Form } from '@/ui/form/form';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { PasswordField } from '@/ui/password-field';
import { RichText } from '@/ui/rich-text';
import { Spinner } from '@/ui/spinner';
import { AuthPage } from './auth-page';
import { DeletedAccount } from './deleted-account';
import { ResetRequestButton } from './reset-request-button';
import { returnAddress } from './return-address';

const REASONS = {
  ended: 'LOGIN_AGAIN_ENDED',
  outOfContact: 'LOGIN_AGAIN_OUT_OF_CONTACT',
  active: 'LOGIN_ALREADY',
  mustChangePassword: 'LOGIN_ALREADY',
} as const;

/** Says why someone who is known to this device sees the login page. */
function Reason({ email }: { email: string }): ReactNode {
  const { t } = useLanguage();
  // As on arrival: the login that this page starts is no reason to be here.
  const [account] = useState(useActiveAccount());
  const { lacksRole } = useLocation().state;
  const user = useDeviceUsers()?.find(({ uid }) => uid === account?.uid);
  if (!account || !user || user.isDeleted) return null;
  // Someone who came from the lock screen would take it for news of their own account.
  if (email && email !== account.email) return null;
  const reason = REASONS[account.status];
  const wayOn = reason === 'LOGIN_ALREADY' && <ButtonLink to="/">{t('LOGIN_CONTINUE')}</ButtonLink>;
  const text = wayOn && lacksRole ? 'LOGIN_LACKS_ROLE' : reason;
  const wayOut = account.status === 'outOfContact' && user.lock && (
    <ButtonLink to="/switch-user">{t('UNSENT_EXPORT')}</ButtonLink>
  );
  return <Alert action={wayOn || wayOut}>{t(text, { email: account.email })}</Alert>;
}

function LoginForm(): ReactNode {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const { next, email = '' } = useSearch({ from: '/auth' });
  const { signIn, asksForCode } = useSignIn();
  const form = useSchemaForm({
    schema: CredentialsSchema,
    defaultValues: { username: email, password: '', code: '' },
    async onSubmit(credentials) {
      if (await signIn(credentials)) await navigate({ href: returnAddress(next), replace: true });
    },
  });

  const invitation = (
    <Flex wrap="wrap" align="center" justify="center" columnGap="1" color="fg.muted">
      <RichText
        id="LOGIN_NO_ACCOUNT"
        components={{ register: <ButtonLink to="/candidate/register" variant="quiet" /> }}
      />
    </Flex>
  );

  return (
    <AuthPage title={t('LOGIN_TITLE')} lead={t('LOGIN_LEAD')} footer={invitation}>
      <Reason email={email} />
      <Form form={form} submitLabel={t('LOGIN_ACTION')}>
        <EmailField autoComplete="username" required {...form.field('username')} />
        <PasswordField
          label={t('FIELD_PASSWORD')}
          autoComplete="current-password"
          required
          {...form.field('password')}
        />
        {asksForCode && <CodeField takesFocus {...form.field('code')} />}
      </Form>
      <ResetRequestButton readEmail={() => form.methods.getValues('username')}>
        {t('RESET_OPEN')}
      </ResetRequestButton>
    </AuthPage>
  );
}

export function LoginPage(): ReactNode {
  const { email } = useSearch({ from: '/auth' });
  const users = useDeviceUsers();
  if (email && !users) return <Spinner />;
  // The address of a deleted account may have been given to a new one.
  const [user, ...namesakes] = users?.filter((known) => known.email === email) ?? [];
  const isDeleted = user?.isDeleted && namesakes.every((other) => other.isDeleted);
  return isDeleted ? <DeletedAccount user={user} /> : <LoginForm key={email} />;
}
