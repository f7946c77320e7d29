import { useRouter } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { getHealth } from '@/core/contract/system';
import type { Account } from '@/hooks/account';
import { signOut } from '@/hooks/account-actions';
import { device } from '@/hooks/device';
import { recordsSync } from '@/hooks/syncing';
import { useLanguage } from '@/hooks/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { notify } from '@/ui/notify';

const PATIENCE_MS = 3000;

/** The last sync may have succeeded just before the network went, so the server is asked now. */
function reachesServer(): Promise<boolean> {
  const answer = device.publicApi.call(getHealth).then(
    () => true,
    () => false,
  );
  const silence = new Promise<boolean>((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
  });
  return Promise.race([answer, silence]);
}

/** Logs out, after a warning if work is unsent or if no network is there to sign in again. */
export function useLogout(account: Account): { request: () => void; dialog: ReactNode } {
  const { t } = useLanguage();
  const router = useRouter();
  const [unsent, setUnsent] = useState<number>();
  const complain = (): void => notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') });

  async function logOut(): Promise<void> {
    setUnsent(undefined);
    await signOut(account);
    // Whoever signs in next must not land on this account's last screen.
    await router.navigate({ href: '/auth', replace: true, ignoreBlocker: true });
  }

  async function request(): Promise<void> {
    const { countUnsent } = await import('@/device/db/unsent-records');
    const count = await countUnsent(account.store);
    if (count > 0 || recordsSync.get().failures > 0 || !(await reachesServer())) setUnsent(count);
    else await logOut();
  }

  const dialog = unsent !== undefined && (
    <ConfirmDialog
      title={t('LOG_OUT_QUESTION')}
      confirmLabel={t('LOG_OUT')}
      onConfirm={() => void logOut().catch(complain)}
      onClose={() => setUnsent(undefined)}
    >
      {unsent > 0 && <p>{t('LOG_OUT_UNSENT', { count: unsent })}</p>}
      <p>{t('LOG_OUT_NEEDS_NETWORK')}</p>
    </ConfirmDialog>
  );
  return { request: () => void request().catch(complain), dialog };
}
