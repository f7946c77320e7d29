import { Box, Flex, chakra } from '@chakra-ui/react';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { contactDeadline } from '@/device/session/login';
import { useAccount } from '@/hooks/account';
import { activeCatalogue, catalogueLanguage } from '@/hooks/catalogue';
import { useLive, useObservable, useLiveQuery } from '@/hooks/live';
import { askForPersistence, canAskForPersistence, isStoragePersistent } from '@/hooks/persistence';
import { useSyncProblems } from '@/hooks/sync-problem';
import { useLanguage } from '@/hooks/use-language';
import { isAppCached } from '@/hooks/worker';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { notify } from '@/ui/notify';

function Fact(props: { isGood: boolean; title: string; children: ReactNode }): ReactNode {
  const { isGood, title, children } = props;
  const Icon = isGood ? CircleCheck : TriangleAlert;
  return (
    <Flex gap="3">
      <Box color={isGood ? 'accent' : 'warning'}>
        <Icon size="1.5em" viewBox="-2 -2 28 28" />
      </Box>
      <Flex direction="column" align="flex-start" gap="1" minW={0}>
        <chakra.h3 fontFamily="body" fontWeight="semibold">
          {title}
        </chakra.h3>
        {children}
      </Flex>
    </Flex>
  );
}

const Note = chakra('p', { base: { fontSize: 'sm', color: 'fg.muted' } });

function OfflineUse(): ReactNode {
  const { t, format } = useLanguage();
  const { uid, store } = useAccount();
  const problems = useSyncProblems(uid);
  const login = useLiveQuery(() => store.state.get('login'), [store]);
  const isCached = useObservable(isAppCached);
  const stored = useLive(activeCatalogue);
  const texts = useLive(catalogueLanguage);
  if (!login || !stored || !texts) return null;

  const hasCatalogue = stored.catalogue !== undefined && texts.textsVersion !== undefined;
  const canStore = !problems.includes('storageFull') && !problems.includes('deviceFault');
  const isReady = isCached && hasCatalogue && canStore;
  const date = format.date(contactDeadline(login).toISOString());
  return (
    <Fact isGood={isReady} title={t(isReady ? 'READY_YES' : 'READY_NO')}>
      {isReady && <Note>{t('READY_UNTIL', { date })}</Note>}
      {!canStore && <Note>{t('READY_CANNOT_STORE')}</Note>}
      {!isCached && <Note>{t(isSecureContext ? 'READY_APP_MISSING' : 'OFFLINE_NEEDS_HTTPS')}</Note>}
      {!hasCatalogue && <Note>{t('CATALOGUE_NOT_DOWNLOADED')}</Note>}
    </Fact>
  );
}

function Persistence(): ReactNode {
  const { t } = useLanguage();
  const [isPersistent, setPersistent] = useState<boolean>();
  useEffect(() => void isStoragePersistent().then(setPersistent), []);

  async function ask(): Promise<void> {
    const isGranted = await askForPersistence();
    setPersistent(isGranted);
    if (!isGranted) notify({ type: 'INFO', message: t('PERSIST_DECLINED') });
  }

  if (isPersistent === undefined) return null;
  return (
    <Fact isGood={isPersistent} title={t(isPersistent ? 'PERSIST_YES' : 'PERSIST_NO')}>
      <Note>{t(isPersistent ? 'PERSIST_YES_HINT' : 'PERSIST_NO_HINT')}</Note>
      {!isPersistent && canAskForPersistence && (
        <Button mt="1" onClick={() => void ask()}>
          {t('PERSIST_ASK')}
        </Button>
      )}
    </Fact>
  );
}

export function Readiness(): ReactNode {
  return (
    <Card flex="1" display="grid" alignContent="start" gap="4">
      <OfflineUse />
      <Persistence />
    </Card>
  );
}
