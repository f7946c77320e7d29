import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { PinForm } from '@/entities/account/pin-form';
import { CodeField, useSignIn } from '@/entities/account/sign-in-code';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { useDeviceUsers } from '@/hooks/users';
import { Button } from '@/ui/button';
import { Form } from '@/ui/form/form';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { PasswordField } from '@/ui/password-field';

interface CheckProps {
  onPassed: () => Promise<void>;
}

/** The login page would lead on to the device's other accounts, so the password is asked for here. */
function PasswordCheck({ onPassed }: CheckProps): ReactNode {
  const { t } = useLanguage();
  const { email } = useAccount();
  const { signIn, asksForCode } = useSignIn();
  const form = useSchemaForm({
    schema: v.object({ password: v.pipe(v.string(), v.nonEmpty()), code: v.string() }),
    defaultValues: { password: '', code: '' },
    async onSubmit(proof) {
      if (await signIn({ username: email, ...proof })) await onPassed();
    },
  });
  return (
    <Form form={form} submitLabel={t('PIN_UNLOCK')}>
      <PasswordField label={t('INTAKE_PASSWORD')} autoComplete="off" {...form.field('password')} />
      {asksForCode && <CodeField takesFocus {...form.field('code')} />}
    </Form>
  );
}

function Confirmation({ onPassed }: CheckProps): ReactNode {
  const { t } = useLanguage();
  const form = useSchemaForm({ schema: v.object({}), defaultValues: {}, onSubmit: onPassed });
  return (
    <Form form={form} submitLabel={t('INTAKE_I_AM_CONSULTANT')}>
      <p>{t('INTAKE_NO_PIN')}</p>
    </Form>
  );
}

export function ConsultantCheck({ onPassed }: CheckProps): ReactNode {
  const { t } = useLanguage();
  const { uid } = useAccount();
  const user = useDeviceUsers()?.find((each) => each.uid === uid);
  const [hasForgotten, setForgotten] = useState(false);
  if (!user) return null;
  if (!user.lock) return <Confirmation onPassed={onPassed} />;
  if (hasForgotten) return <PasswordCheck onPassed={onPassed} />;
  return (
    <PinForm user={user} onRight={onPassed}>
      <Button variant="quiet" onClick={() => setForgotten(true)}>
        {t('PIN_FORGOTTEN')}
      </Button>
    </PinForm>
  );
}
