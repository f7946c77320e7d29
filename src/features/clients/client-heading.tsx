import { Flex, chakra } from '@chakra-ui/react';
import { ArrowLeft, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedClient } from '@/device/db/clients';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { StateBadge } from '@/ui/state-badge';

export function ClientHeading({ client }: { client: SavedClient }): ReactNode {
  const { t } = useLanguage();
  return (
    <div>
      <ButtonLink
        to="/clients"
        activeOptions={{ exact: true }}
        variant="quiet"
        icon={ArrowLeft}
        mt="-3"
        ms="-3"
      >
        {t('CLIENTS_ALL')}
      </ButtonLink>
      <Flex wrap="wrap" align="center" gap="4">
        <Flex flex="1 1 18rem" wrap="wrap" align="center" columnGap="3" minW={0}>
          <chakra.h1 tabIndex={-1} minW={0} textStyle="title" color="accent">
            {client.name}
          </chakra.h1>
          {client.state !== 'synced' && <StateBadge state={client.state} />}
        </Flex>
        <ButtonLink
          to="/formula"
          search={{ client: client.uuid, newSkinCareProgram: 'true', stage: 'CONDITIONS' }}
          variant="primary"
          icon={Plus}
        >
          {t('CLIENT_NEW_FORMULA')}
        </ButtonLink>
      </Flex>
    </div>
  );
}
