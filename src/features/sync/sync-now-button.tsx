import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SyncProblem } from '@/device/db/rows';
import { readSyncSummary } from '@/device/db/sync-summary';
import { problemOf } from '@/device/sync/problem';
import { useAccount } from '@/hooks/account';
import { PROBLEM_TEXTS } from '@/hooks/problem-texts';
import { syncAndDiagnose } from '@/hooks/sync-problem';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { notify } from '@/ui/notify';

export function SyncNowButton(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const [busy, whileBusy] = useBusy();
  const inform = (message: string): void => notify({ type: 'INFO', message });

  function complain(problem: SyncProblem): void {
    // The screen itself asks for the password.
    if (problem === 'signInNeeded') return;
    notify({ type: 'ERROR', message: t(PROBLEM_TEXTS[problem].title) });
  }

  async function sync(): Promise<void> {
    const problem = await syncAndDiagnose(store);
    if (problem) return complain(problem);
    const { needingAttention, waiting, needsUpdate } = await readSyncSummary(store);
    if (needingAttention > 0) inform(t('SYNC_LEFT_REFUSED', { count: needingAttention }));
    else if (waiting > 0) inform(t('SYNC_WAITING', { count: waiting }));
    else if (needsUpdate) inform(t('SYNC_UPDATE'));
    else notify({ type: 'SUCCESS', message: t('SYNC_SUCCEEDED') });
  }

  const start = (): void => {
    whileBusy(sync).catch((error: unknown) => complain(problemOf(error)));
  };
  return (
    <Button variant="primary" icon={RefreshCw} busy={busy} onClick={start}>
      {t('SYNC_NOW')}
    </Button>
  );
}
