import { useState, type ReactNode } from 'react';
import { isRefusal } from '@/device/api/errors';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Confirmation } from '../kit/confirmation';
import { useWrite } from '../kit/use-endpoint';
import { KINDS, type AnyAccount, type Kind } from './kinds';

interface Props {
  kind: Kind;
  account: AnyAccount;
  onClose: () => void;
}

function OwnAccountNote({ email }: { email: string }): ReactNode {
  const { t } = useLanguage();
  return useAccount().email === email && <p>{t('PEOPLE_OWN_ACCOUNT')}</p>;
}

export function ForceChangeDialog({ kind, account, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const { id, email } = account.kokoBaseUser;
  const force = useWrite(KINDS[kind].force);
  return (
    <Confirmation
      title={t('PEOPLE_FORCE')}
      confirmLabel={t('PEOPLE_FORCE')}
      action={() => force.mutateAsync({ body: { id } })}
      onClose={onClose}
    >
      <p>{t('PEOPLE_FORCE_TEXT', { email })}</p>
      <OwnAccountNote email={email} />
    </Confirmation>
  );
}

export function DeleteAccountDialog({ kind, account, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const { id, email } = account.kokoBaseUser;
  const remove = useWrite(KINDS[kind].remove);
  const [lastOfSalon, setLastOfSalon] = useState(account.lastOfSalon);

  async function removeAsShown(): Promise<void> {
    try {
      await remove.mutateAsync({ query: { id, lastOfSalon } });
    } catch (error) {
      if (isRefusal(error, 'STALE')) setLastOfSalon(!lastOfSalon);
      throw error;
    }
  }
  return (
    <Confirmation
      danger
      title={t('PEOPLE_DELETE_TITLE')}
      confirmLabel={t('ACTION_DELETE')}
      action={removeAsShown}
      doneMessage={t('PEOPLE_DELETED', { name: email })}
      onClose={onClose}
    >
      <p>{t('PEOPLE_DELETE_TEXT', { email })}</p>
      {lastOfSalon ? (
        <Alert tone="warning">{t('PEOPLE_DELETE_RECORDS')}</Alert>
      ) : (
        <p>{t('PEOPLE_DELETE_RECORDS_STAY')}</p>
      )}
      <OwnAccountNote email={email} />
    </Confirmation>
  );
}
