import { Flex, chakra } from '@chakra-ui/react';
import { LockKeyhole } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HandOver } from '@/device/db/device-store';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { AccountContext, useActiveAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ClientSide } from './client-side';
import { TakeBack } from './take-back';

function Screen({ handOver }: { handOver: HandOver }): ReactNode {
  const { t } = useLanguage();
  const [isTakingBack, setTakingBack] = useState(false);
  return (
    <Flex direction="column" minH="100dvh" px={{ base: '4', md: '8' }}>
      <Flex as="header" justify="flex-end" py="3">
        <Button variant="quiet" icon={LockKeyhole} onClick={() => setTakingBack(true)}>
          {t('INTAKE_TAKE_BACK')}
        </Button>
      </Flex>
      <chakra.main flex="1" pb="12">
        <WithCatalogue>
          <ClientSide handOver={handOver} />
        </WithCatalogue>
      </chakra.main>
      {isTakingBack && <TakeBack handOver={handOver} onCancel={() => setTakingBack(false)} />}
    </Flex>
  );
}

/** All that the device shows while a client holds it. It has no link, menu or notification. */
export function IntakeScreen(): ReactNode {
  const account = useActiveAccount();
  if (!account?.handOver) return null;
  return (
    <AccountContext value={account}>
      <Screen key={account.handOver.clientUuid} handOver={account.handOver} />
    </AccountContext>
  );
}
