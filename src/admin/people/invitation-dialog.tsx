import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { getInvitationDelivery, resendInvitation } from '@/core/contract/invitations';
import type { ManagedAccount } from '@/core/contract/managed-account';
import { faultOfError } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Loaded } from '../kit/loaded';
import { useRead, useWrite } from '../kit/use-endpoint';
import { InvitationLinks } from './invitation-links';

export interface Invitation {
  accounts: ManagedAccount[];
  /** They have just been created, and their mails are queued. */
  isNew?: boolean;
  /** Addresses that already had an account. */
  skipped?: string[];
}

function Resend({ account }: { account: ManagedAccount }): ReactNode {
  const { t, describeFault } = useLanguage();
  const { id, email } = account.kokoBaseUser;
  const { mutate, isPending, isSuccess, error } = useWrite(resendInvitation, { refetch: false });
  return (
    <>
      <p>{t('INVITATION_PENDING', { email })}</p>
      <Button
        icon={Send}
        alignSelf="start"
        busy={isPending}
        onClick={() => mutate({ body: { id } })}
      >
        {t('INVITATION_RESEND')}
      </Button>
      {isSuccess && <Alert tone="success">{t('INVITATION_MAILED', { count: 1 })}</Alert>}
      {error && <Alert tone="danger">{describeFault(faultOfError(error))}</Alert>}
    </>
  );
}

function Delivery({ accounts, isNew }: Invitation): ReactNode {
  const { t } = useLanguage();
  const query = useRead(getInvitationDelivery);
  const mailed = isNew ? (
    <p>{t('INVITATION_MAILED', { count: accounts.length })}</p>
  ) : (
    accounts.map((account) => <Resend key={account.id} account={account} />)
  );
  return (
    <Loaded query={query}>
      {({ byMail, isLoopback, publicUrl }) => (
        <>
          {byMail ? mailed : <InvitationLinks ids={accounts.map(({ id }) => id)} />}
          {isLoopback && (
            <Alert tone="warning" title={t('INVITATION_LOOPBACK_TITLE')}>
              {t('INVITATION_LOOPBACK', { url: publicUrl })}
            </Alert>
          )}
        </>
      )}
    </Loaded>
  );
}

interface InvitationDialogProps {
  invitation: Invitation;
  onClose: () => void;
}

/** Says how an invitation reaches its owner: by mail, or as a link to pass on. */
export function InvitationDialog({ invitation, onClose }: InvitationDialogProps): ReactNode {
  const { accounts, isNew, skipped = [] } = invitation;
  const { t } = useLanguage();
  const only = accounts.length === 1 ? accounts[0] : undefined;
  const title = only
    ? t('INVITATION_NAMED', { name: only.kokoBaseUser.email })
    : t('INVITATION_TITLE');
  return (
    <Dialog
      title={title}
      width="prose"
      onClose={onClose}
      footer={
        <Button data-autofocus onClick={() => onClose()}>
          {t('INVITATION_DONE')}
        </Button>
      }
    >
      {isNew && (
        <Alert tone={accounts.length > 0 ? 'success' : 'info'}>
          {t('INVITATION_OPENED', { count: accounts.length })}
        </Alert>
      )}
      {skipped.length > 0 && <Alert title={t('INVITATION_SKIPPED')}>{skipped.join(', ')}</Alert>}
      {only && !only.enabled && <Alert tone="warning">{t('INVITATION_DISABLED')}</Alert>}
      {accounts.length > 0 && <Delivery {...invitation} />}
    </Dialog>
  );
}
