import type { ReactNode } from 'react';
import { useAccount } from '@/hooks/account';
import { useObservable } from '@/hooks/live';
import { PROBLEM_TEXTS } from '@/hooks/problem-texts';
import { useSyncProblems } from '@/hooks/sync-problem';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { isAppCached, lookForUpdate, pendingUpdate } from '@/hooks/worker';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { notify } from '@/ui/notify';

const TONES = {
  noNetwork: 'info',
  serverFault: 'warning',
  updateNeeded: 'warning',
  signInNeeded: 'warning',
  storageFull: 'danger',
  deviceFault: 'danger',
} as const;

function UpdateButton(): ReactNode {
  const { t } = useLanguage();
  const update = useObservable(pendingUpdate);
  const [busy, whileBusy] = useBusy();

  async function look(): Promise<void> {
    // Without a worker, each load fetches the server's release.
    if (!isAppCached.get()) return location.reload();
    try {
      const isComing = await whileBusy(lookForUpdate);
      notify({ type: 'INFO', message: t(isComing ? 'UPDATE_COMING' : 'UPDATE_NONE') });
    } catch {
      notify({ type: 'ERROR', message: t('ERROR_NO_NETWORK') });
    }
  }

  return (
    <Button busy={busy} onClick={update ?? (() => void look())}>
      {t(update ? 'UPDATE_NOW' : 'UPDATE_LOOK')}
    </Button>
  );
}

/** Why this account is not up to date, and what its user can do about it. */
export function ProblemAlerts(): ReactNode {
  const { t } = useLanguage();
  const { uid, email } = useAccount();
  const signIn = (
    <ButtonLink to="/auth" search={{ email, next: '/sync' }}>
      {t('LOGIN_ACTION')}
    </ButtonLink>
  );
  return useSyncProblems(uid).map((problem) => (
    <Alert
      key={problem}
      tone={TONES[problem]}
      title={t(PROBLEM_TEXTS[problem].title)}
      action={problem === 'updateNeeded' ? <UpdateButton /> : problem === 'signInNeeded' && signIn}
    >
      {t(PROBLEM_TEXTS[problem].hint)}
    </Alert>
  ));
}
