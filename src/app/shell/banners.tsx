import { Flex } from '@chakra-ui/react';
import { useLocation } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import { isUpgradeBlocked } from '@/device/db/database';
import { useUnlockedAccount } from '@/hooks/account';
import { useObservable } from '@/hooks/live';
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
  if (!update) return null;
  const accept = (): void => {
    setUpdating(true);
    update();
  };
  const actions = (
    <Flex gap="2">
      <Button variant="quiet" disabled={isUpdating} onClick={() => pendingUpdate.set(undefined)}>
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

/** It stays until the consultant has confirmed each conflict on the sync screen. */
function ConflictBanner(): ReactNode {
  const { t } = useLanguage();
  const account = useUnlockedAccount();
  const count = useSyncStanding(account?.uid)?.conflicts ?? 0;
  const isOnSyncScreen = useLocation({ select: ({ pathname }) => pathname === '/sync' });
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
      <ConflictBanner />
    </Flex>
  );
}
