import { Box, Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import type { Recall } from '@/core/domain/lot/recall';
import { tickCall, type Call } from '@/device/db/recalls';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { Checkbox } from '@/ui/checkbox';
import { useStorageWrite } from '@/ui/use-storage-write';
import { ContactButtons } from './contact-buttons';

const LINK = { variant: 'quiet', ms: '-3', px: '3' } as const;

export function CallLine({ recall, call }: { recall: Recall; call: Call }): ReactNode {
  const { t, format } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const { client, jars, isDone } = call;
  const name = client?.name ?? t('RECALL_NO_CLIENT', { number: jars[0]?.number ?? '' });
  const facts = jars.map(({ mixedOn, components }) => {
    const own = components.filter(({ productId }) => productId === recall.productId);
    const lots = own.map(({ lot }) => (lot ? t('MIXING_LOT', { lot }) : t('RECALL_NO_LOT')));
    return [format.date(noonOf(mixedOn)), ...new Set(lots)].join(', ');
  });
  const contact = client?.phone || client?.email || client?.contact;
  return (
    <Card as="li" display="flex" flexWrap="wrap" alignItems="center" columnGap="3" py="2">
      <Box flex="1 1 16rem" minW={0}>
        {client ? (
          <ButtonLink to="/clients/$uuid" params={{ uuid: client.uuid }} {...LINK}>
            {name}
          </ButtonLink>
        ) : (
          <ButtonLink to="/batch" search={{ uuid: jars[0]?.uuid }} {...LINK}>
            {name}
          </ButtonLink>
        )}
        <chakra.p mt="-1" mb="1" fontSize="sm" color="fg.muted" overflowWrap="anywhere">
          {[...facts, contact].filter(Boolean).join(' · ')}
        </chakra.p>
      </Box>
      <Flex as="fieldset" minW={0} aria-label={name} wrap="wrap" align="center" gap="3">
        {client && <ContactButtons client={client} />}
        <Checkbox
          label={t('RECALL_TOLD')}
          checked={isDone}
          onChange={() =>
            write(tickCall(store, call, { recallUuid: recall.uuid, isDone: !isDone, now: now() }))
          }
        />
      </Flex>
    </Card>
  );
}
