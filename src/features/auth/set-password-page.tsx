import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { setPasswordByLink } from '@/core/contract/passwords';
import { explainLostReply } from '@/entities/account/lost-reply';
import { publicApi } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { EmailField } from '@/ui/form/email-field';
import { Form } from '@/ui/form/form';
import { NewPasswordFields } from '@/ui/form/new-password-fields';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { AuthPage } from './auth-page';
import { BackToLogin } from './back-to-login';
import { ResetRequestButton } from './reset-request-button';

/** Where the link of a reset or an invitation leads. */
export function SetPasswordPage(): ReactNode {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const { token } = useParams({ from: '/user/forgotten-password/$token' });
  const form = useSchemaForm({
    schema: setPasswordByLink.body,
    defaultValues: { username: '', password: '', passwordRepeated: '', token },
    async onSubmit(body) {
      await publicApi.call(setPasswordByLink, { body }).catch(explainLostReply);
      notify({ type: 'SUCCESS', message: t('PASSWORD_SAVED') });
      await navigate({ to: '/auth', search: { email: body.username }, replace: true });
    },
  });

  return (
    <AuthPage
      title={t('SET_PASSWORD_TITLE')}
      lead={t('SET_PASSWORD_LEAD')}
      footer={<BackToLogin />}
    >
      <Form form={form} submitLabel={t('PASSWORD_SAVE')}>
        <EmailField autoComplete="username" required {...form.field('username')} />
        <NewPasswordFields field={form.field} />
      </Form>
      <ResetRequestButton readEmail={() => form.methods.getValues('username')}>
        {t('SET_PASSWORD_NEW_LINK')}
      </ResetRequestButton>
    </AuthPage>
  );
}
