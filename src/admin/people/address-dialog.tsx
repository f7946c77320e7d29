import type { ReactNode } from 'react';
import { correctInvitedAddress } from '@/core/contract/invitations';
import type { ManagedAccount } from '@/core/contract/managed-account';
import { useLanguage } from '@/hooks/use-language';
import { EmailField } from '@/ui/form/email-field';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useWrite } from '../kit/use-endpoint';
import type { Invitation } from './invitation-dialog';

interface AddressDialogProps {
  account: ManagedAccount;
  onInvited: (invitation: Invitation) => void;
  onClose: () => void;
}

export function AddressDialog({ account, onInvited, onClose }: AddressDialogProps): ReactNode {
  const { t } = useLanguage();
  const { id, email } = account.kokoBaseUser;
  const correct = useWrite(correctInvitedAddress);
  const form = useSchemaForm({
    schema: correctInvitedAddress.body,
    defaultValues: { id, email },
    async onSubmit(body) {
      const saved = await correct.mutateAsync({ body });
      onInvited({ accounts: [saved], isNew: body.email !== email });
    },
  });
  return (
    <FormDialog form={form} title={t('INVITATION_CORRECT')} onClose={onClose}>
      <p>{t('INVITATION_CORRECT_TEXT')}</p>
      {!account.lastOfSalon && <p>{t('INVITATION_CORRECT_SALON')}</p>}
      <EmailField required autoComplete="off" data-autofocus {...form.field('email')} />
    </FormDialog>
  );
}
