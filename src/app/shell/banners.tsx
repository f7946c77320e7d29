import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { useObservable } from '@/state/live';
import { pendingUpdate } from '@/state/worker';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';

function UpdatePrompt(): ReactNode {
  const { t } = useLanguage();
  const update = useObservable(pendingUpdate);
  if (!update) return null;
  const actions = (
    <Flex gap="2">
      <Button variant="quiet" onClick={() => pendingUpdate.set(undefined)}>
        {t('UPDATE_LATER')}
      </Button>
      <Button variant="primary" onClick={update}>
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
    </Flex>
  );
}
