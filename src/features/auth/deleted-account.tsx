import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { AccountStore } from '@/device/db/account-store';
import { listUnsavedDrafts } from '@/device/db/drafts';
import { countUnsent } from '@/device/db/unsent-records';
import { removeAccount } from '@/hooks/account-actions';
import { device } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import type { DeviceUser } from '@/hooks/users';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useStorageWrite } from '@/ui/use-storage-write';
import { AuthPage } from './auth-page';

const countLeftWork = async (store: AccountStore): Promise<number> =>
  (await countUnsent(store)) + (await listUnsavedDrafts(store)).length;

/** Stands in for the login form, since no password opens a deleted account. */
export function DeletedAccount({ user: { uid, email } }: { user: DeviceUser }): ReactNode {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const write = useStorageWrite();
  const [isAsking, setAsking] = useState(false);
  const store = device.accountStore(uid);
  const count = useLiveQuery(() => countLeftWork(store), [store]) ?? 0;
  const remove = (): void => {
    setAsking(false);
    write(removeAccount({ store }).then(() => navigate({ to: '/auth', replace: true })));
  };
  return (
    <AuthPage title={t('DELETED_TITLE')}>
      <p>{t('DELETED_HINT', { email })}</p>
      {count > 0 && <Alert tone="warning">{t('DELETED_UNSENT', { count })}</Alert>}
      <Button variant="primary" onClick={() => setAsking(true)}>
        {t('USERS_REMOVE')}
      </Button>
      <ButtonLink to="/auth" variant="quiet">
        {t('DELETED_OTHER_ACCOUNT')}
      </ButtonLink>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('USERS_REMOVE')}
          confirmLabel={t('DELETED_REMOVE')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t('DELETED_REMOVE_HINT', { email })}</p>
        </ConfirmDialog>
      )}
    </AuthPage>
  );
}
