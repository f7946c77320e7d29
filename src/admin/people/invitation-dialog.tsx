import type { ReactNode } from 'react';
import { getInvitationDelivery, INVITATION_DAYS } from '@/core/contract/invitations';
import type { ManagedAccount } from '@/core/contract/managed-account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { InvitationLinks } from './invitation-links';
import type { Kind } from './kinds';
import { MailedInvitation } from './mailed-invitation';

export interface Invitation {
  accounts: ManagedAccount[];
  /** They have just been created, enabled or corrected, and their mails are queued. */
  isNew?: boolean;
  /** Addresses that already had an account. */
  skipped?: string[];
}

function Delivery({ kind, accounts, isNew }: Invitation & { kind: Kind }): ReactNode {
  const { t } = useLanguage();
  const query = useRead(getInvitationDelivery);
  const mailed =
    accounts.length > 1 ? (
      <p>{t('INVITATION_MAILED', { count: accounts.length })}</p>
    ) : (
      accounts.map((account) => <MailedInvitation key={account.id} {...{ kind, account, isNew }} />)
    );
  return (
    <Loaded query={query}>
      {({ byMail, isLoopback, publicUrl }) => (
        <>
          {byMail ? (
            mailed
          ) : (
            <>
              <p>{t('INVITATION_BY_HAND', { days: INVITATION_DAYS })}</p>
              <InvitationLinks ids={accounts.map(({ id }) => id)} atOnce={isNew} />
            </>
          )}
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
  kind: Kind;
  invitation: Invitation;
  onCorrect?: (account: ManagedAccount) => void;
  onClose: () => void;
}

/** Says how an invitation reaches its owner: by mail, or as a link to pass on. */
export function InvitationDialog(props: InvitationDialogProps): ReactNode {
  const { kind, invitation, onCorrect, onClose } = props;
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
        <>
          {only && onCorrect && (
            <Button variant="quiet" onClick={() => onCorrect(only)}>
              {t('INVITATION_CORRECT')}
            </Button>
          )}
          <Button data-autofocus onClick={() => onClose()}>
            {t('INVITATION_DONE')}
          </Button>
        </>
      }
    >
      {isNew && (
        <Alert tone={accounts.length > 0 ? 'success' : 'info'}>
          {t('INVITATION_OPENED', { count: accounts.length })}
        </Alert>
      )}
      {skipped.length > 0 && <Alert title={t('INVITATION_SKIPPED')}>{skipped.join(', ')}</Alert>}
      {only && !only.enabled && <Alert tone="warning">{t('INVITATION_DISABLED')}</Alert>}
      {accounts.some(({ enabled }) => enabled) && <Delivery kind={kind} {...invitation} />}
    </Dialog>
  );
}
