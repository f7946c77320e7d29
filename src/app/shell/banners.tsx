import { Flex } from '@chakra-ui/react';
import { useLocation } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import { isUpgradeBlocked } from '@/device/db/database';
import { useUnlockedAccount } from '@/hooks/account';
import { useObservable } from '@/hooks/live';
import { useSyncProblems } from '@/hooks/sync-problem';
import { useSyncStanding } from '@/hooks/sync-standing';
import { useLanguage } from '@/hooks/use-language';
import { pendingUpdate } from '@/hooks/worker';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { notify } from '@/ui/notify';

function UpdatePrompt(): ReactNode {
  const { t } = useLanguage();
  const update = useObservable(pendingUpdate);
  // The browser lets the old worker finish what it is doing first.
  const [isUpdating, setUpdating] = useState(false);
  // The sync screen can still offer an update that was put off here.
  const [putOff, setPutOff] = useState<() => void>();
  if (!update || update === putOff) return null;
  const accept = (): void => {
    setUpdating(true);
    update();
  };
  const actions = (
    <Flex gap="2">
      <Button variant="quiet" disabled={isUpdating} onClick={() => setPutOff(() => update)}>
        {t('UPDATE_LATER')}
      </Button>
      <Button variant="primary" busy={isUpdating} onClick={accept}>
        {t('UPDATE_NOW')}
      </Button>
    </Flex>
  );
  return (
    <Alert tone="success" action={actions}>
      {t('UPDATE_READY')}
    </Alert>
  );
}

function BlockedUpgrade(): ReactNode {
  const { t } = useLanguage();
  return useObservable(isUpgradeBlocked) && <Alert tone="warning">{t('UPDATE_BLOCKED')}</Alert>;
}

const useIsOnSyncScreen = (): boolean =>
  useLocation({ select: ({ pathname }) => pathname === '/sync' });

/** It names the cause for every save that fails for lack of room, on whichever screen. */
function FullTablet(): ReactNode {
  const { t } = useLanguage();
  const isFull = useSyncProblems(useUnlockedAccount()?.uid).includes('storageFull');
  const isOnSyncScreen = useIsOnSyncScreen();
  const title = isFull && !isOnSyncScreen ? t('SYNC_FULL') : undefined;

  useEffect(() => {
    // A dialog may cover the banner, or the page may be scrolled past it.
    if (title) notify({ type: 'ERROR', message: title });
  }, [title]);

  if (!title) return null;
  return (
    <Alert tone="danger" title={title}>
      {t('SYNC_FULL_HINT')}
    </Alert>
  );
}

/** It stays until the consultant has confirmed each conflict on the sync screen. */
function ConflictBanner(): ReactNode {
  const { t } = useLanguage();
  const account = useUnlockedAccount();
  const count = useSyncStanding(account?.uid)?.conflicts ?? 0;
  const isOnSyncScreen = useIsOnSyncScreen();
  const isDue = account?.status === 'active' && count > 0 && !isOnSyncScreen;
  const message = isDue ? t('CONFLICT_BANNER', { count }) : undefined;

  useEffect(() => {
    // The consultant has usually just saved at the foot of a page, out of sight of the banner.
    if (message && scrollY > 0) notify({ type: 'INFO', message, seconds: 10 });
  }, [message]);

  if (!message) return null;
  const action = <ButtonLink to="/sync">{t('CONFLICT_REVIEW')}</ButtonLink>;
  return (
    <Alert tone="warning" action={action}>
      {message}
    </Alert>
  );
}

/** What concerns the whole app, above every screen. */
export function Banners(): ReactNode {
  return (
    <Flex
      direction="column"
      gap="2"
      px={{ base: '4', md: '8' }}
      pt="3"
      _empty={{ display: 'none' }}
    >
      <UpdatePrompt />
      <BlockedUpgrade />
      <FullTablet />
      <ConflictBanner />
    </Flex>
  );
}
