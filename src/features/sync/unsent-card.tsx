import { Box, Flex, chakra } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import { discardEntry, retryRefused, type UnsentRecord } from '@/device/db/unsent-records';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { useAccount } from '@/hooks/account';
import { recordsSync } from '@/hooks/syncing';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useStorageWrite } from '@/ui/use-storage-write';
import { describeEntry } from './describe-entry';

function RefusalActions({ entryKey }: { entryKey: string }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [isAsking, setAsking] = useState(false);
  const retry = (): void => write(retryRefused(store, entryKey).then(recordsSync.request));
  const discard = (): void => {
    setAsking(false);
    write(discardEntry(store, entryKey));
  };
  return (
    <>
      <Button onClick={retry}>{t('ACTION_RETRY')}</Button>
      <Button onClick={() => setAsking(true)}>{t('DRAFT_DISCARD')}</Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('ENTRY_DISCARD_QUESTION')}
          confirmLabel={t('DRAFT_DISCARD')}
          onConfirm={discard}
          onClose={() => setAsking(false)}
        >
          <p>{t('ENTRY_DISCARD_HINT')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function UnsentCard({ record }: { record: UnsentRecord }): ReactNode {
  const language = useLanguage();
  const { t, format, describeFault } = language;
  const headingId = useId();
  const { title, change, preview, link } = describeEntry(record, language);
  const { key, refusal } = record.latest;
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
          <chakra.p fontSize="sm" color="fg.muted">
            {t('ENTRY_SINCE', { count: record.changes, time: format.dateTime(record.since) })}
          </chakra.p>
        </Box>
        <Flex wrap="wrap" gap="2">
          {link}
          {refusal && <RefusalActions entryKey={key} />}
        </Flex>
      </Flex>
      {refusal && (
        <Alert tone="danger" title={t('ENTRY_REFUSED')}>
          {describeFault(refusal)}
        </Alert>
      )}
      <WithCatalogue fallback={<span />}>{preview}</WithCatalogue>
    </Card>
  );
}
