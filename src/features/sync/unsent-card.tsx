import { Box, Flex, chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { clientType } from '@/core/records/client';
import { referencesIn } from '@/core/records/define-record';
import { needsAttention } from '@/device/db/unsent-records';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { ClientLine } from './client-line';
import { describeEntry } from './describe-entry';
import { TroubleActions, TroubleAlert } from './entry-trouble';
import type { ListedRecord } from './list-cards';

export function UnsentCard({ record }: { record: ListedRecord }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const { store } = useAccount();
  const headingId = useId();
  const { title, change, preview, link } = describeEntry(record, language);
  const { latest, known, isHeldUp } = record;
  const content = latest.action === 'save' ? latest.payload : known;
  const [clientUuid] = content ? referencesIn(store.typeOf(latest), content, clientType) : [];
  const isTroubled = needsAttention(latest);
  return (
    <Card as="article" aria-labelledby={headingId} display="grid" gap="3">
      <Flex wrap="wrap" align="flex-start" gap="3">
        <Box flex="1 1 14rem" minW={0}>
          <Flex wrap="wrap" align="center" columnGap="3">
            <chakra.h3 id={headingId} textStyle="subheading" color="accent">
              {title}
            </chakra.h3>
            <Badge>{change}</Badge>
          </Flex>
          {clientUuid && <ClientLine uuid={clientUuid} />}
          <chakra.p fontSize="sm" color="fg.muted">
            {t('ENTRY_SINCE', { count: record.changes, time: format.dateTime(record.since) })}
          </chakra.p>
        </Box>
        <Flex wrap="wrap" gap="2">
          {link}
          {isTroubled && <TroubleActions entry={latest} />}
        </Flex>
      </Flex>
      {isTroubled && <TroubleAlert entry={latest} />}
      {isHeldUp && <Alert>{t('ENTRY_HELD_UP')}</Alert>}
      <WithCatalogue fallback={<span />}>{preview}</WithCatalogue>
    </Card>
  );
}
