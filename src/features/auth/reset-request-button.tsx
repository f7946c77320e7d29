import { useState, type ReactNode } from 'react';
import { requestPasswordReset, RESET_LINK_MINUTES } from '@/core/contract/passwords';
import { publicApi } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { EmailField } from '@/ui/form/email-field';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';

interface ResetRequestDialogProps {
  email: string;
  onClose: () => void;
}

function ResetRequestDialog({ email, onClose }: ResetRequestDialogProps): ReactNode {
  const { t } = useLanguage();
  const [sentTo, setSentTo] = useState<string>();
  const form = useSchemaForm({
    schema: requestPasswordReset.body,
    defaultValues: { username: email },
    async onSubmit(body) {
      await publicApi.call(requestPasswordReset, { body });
      setSentTo(body.username);
    },
  });

  if (sentTo) {
    return (
      <Dialog title={t('CHECK_INBOX')} onClose={onClose}>
        <Alert tone="success">
          {t('RESET_SENT', { email: sentTo, minutes: RESET_LINK_MINUTES })}
        </Alert>
      </Dialog>
    );
  }
  return (
    <FormDialog
      form={form}
      title={t('RESET_TITLE')}
      submitLabel={t('RESET_ACTION')}
      onClose={onClose}
    >
      <p>{t('RESET_LEAD')}</p>
      <EmailField autoComplete="username" required data-autofocus {...form.field('username')} />
    </FormDialog>
  );
}

interface ResetRequestButtonProps {
  /** What the page's form holds when the button is pressed. */
  readEmail: () => string;
  children: ReactNode;
}

export function ResetRequestButton({ readEmail, children }: ResetRequestButtonProps): ReactNode {
  const [email, setEmail] = useState<string>();
  return (
    <>
      <Button variant="quiet" onClick={() => setEmail(readEmail())}>
        {children}
      </Button>
      {email !== undefined && (
        <ResetRequestDialog email={email} onClose={() => setEmail(undefined)} />
      )}
    </>
  );
}
