import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { resendInvitation } from '@/core/contract/invitations';
import type { ManagedAccount } from '@/core/contract/managed-account';
import { faultOfError } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { MAIL_FAILURE_TEXTS } from '../kit/mail-failure-texts';
import { useRead, useWrite } from '../kit/use-endpoint';
import { InvitationLinks } from './invitation-links';
import { accountsIn, KINDS, type Kind } from './kinds';

const WATCH_MS = 2000;

interface MailedInvitationProps {
  kind: Kind;
  account: ManagedAccount;
  isNew?: boolean;
}

/** Follows one invitation mail, and offers a link if it fails. */
export function MailedInvitation({ kind, account, isNew }: MailedInvitationProps): ReactNode {
  const { t, describeFault } = useLanguage();
  const { id, email } = account.kokoBaseUser;
  const { mutate, isPending, isSuccess, error } = useWrite(resendInvitation);
  const query = { id, pageNo: 0, pageSize: 1, search: '' };
  const { data } = useRead(KINDS[kind].list, { query, everyMs: WATCH_MS });
  const { mailFailure } = (data && accountsIn(data)[0]) ?? account;
  if (isNew && !mailFailure && !isSuccess) return <p>{t('INVITATION_MAILED', { count: 1 })}</p>;
  return (
    <>
      {mailFailure ? (
        <Alert tone="danger" title={t('INVITATION_FAILED')}>
          {t(MAIL_FAILURE_TEXTS[mailFailure])}
        </Alert>
      ) : (
        <p>{t('INVITATION_PENDING', { email })}</p>
      )}
      <Button
        icon={Send}
        alignSelf="start"
        busy={isPending}
        onClick={() => mutate({ body: { id } })}
      >
        {t('INVITATION_RESEND')}
      </Button>
      {isSuccess && !mailFailure && (
        <Alert tone="success">{t('INVITATION_MAILED', { count: 1 })}</Alert>
      )}
      {error && <Alert tone="danger">{describeFault(faultOfError(error))}</Alert>}
      {mailFailure && (
        <>
          <p>{t('INVITATION_PASS_ON')}</p>
          <InvitationLinks ids={[id]} />
        </>
      )}
    </>
  );
}
