import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { MessageKey } from '@/core/i18n/keys';
import type { AccountStore } from '@/device/db/account-store';
import { markAsSeen, markCopy, type Conflict } from '@/device/db/conflicts';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { useStorageWrite } from '@/ui/use-storage-write';
import { formulaTitle } from './describe-entry';
import { differencesBetween } from './differences';
import { FormulaSide } from './formula-side';

function adviceOn({ kind, original, copy }: Conflict): MessageKey {
  if (kind === 'deleteOverruled') return 'CONFLICT_NOT_DELETED';
  if (!original || !copy) return 'CONFLICT_ONE_LEFT';
  const isForTwo =
    original.clientUuid && copy.clientUuid && original.clientUuid !== copy.clientUuid;
  return isForTwo ? 'CONFLICT_TWO_CLIENTS' : 'CONFLICT_COPIED';
}

function Differences({ parts }: { parts: MessageKey[] }): ReactNode {
  const { t } = useLanguage();
  if (parts.length === 0) return <p>{t('CONFLICT_SAME')}</p>;
  return (
    <Flex wrap="wrap" align="center" gap="2">
      <chakra.span fontWeight="semibold">{t('CONFLICT_DIFFERS')}</chakra.span>
      {parts.map((part) => (
        <Badge key={part} tone="warning">
          {t(part)}
        </Badge>
      ))}
    </Flex>
  );
}

function keepBoth(store: AccountStore, conflict: Conflict, copyUuid: string): Promise<void> {
  return store.write(async () => {
    await markCopy(store, { originalUuid: conflict.uuid, copyUuid, isSettled: true }, now());
    await markAsSeen(store, conflict);
  });
}

export function ConflictCard({ conflict }: { conflict: Conflict }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { store } = useAccount();
  const write = useStorageWrite();
  const headingId = useId();
  const { kind, uuid, original, copy } = conflict;
  return (
    <Card as="article" aria-labelledby={headingId} display="grid" gap="4">
      <Flex wrap="wrap" align="flex-start" gap="3">
        <Box flex="1 1 18rem" minW={0}>
          <chakra.h3 id={headingId} textStyle="subheading" color="accent">
            {formulaTitle(language, original ?? { uuid })}
          </chakra.h3>
          <chakra.p maxW="prose">{t(adviceOn(conflict))}</chakra.p>
        </Box>
        {original && copy && (
          <Button onClick={() => write(keepBoth(store, conflict, copy.uuid))}>
            {t('CONFLICT_KEEP_BOTH')}
          </Button>
        )}
        <Button icon={Check} onClick={() => write(markAsSeen(store, conflict))}>
          {t('CONFLICT_SEEN')}
        </Button>
      </Flex>
      {original && copy && <Differences parts={differencesBetween(original, copy)} />}
      <Grid templateColumns="repeat(auto-fit, minmax(min(18rem, 100%), 1fr))" gap="4">
        {kind === 'copied' && <FormulaSide label={t('CONFLICT_MINE')} formula={copy} />}
        <FormulaSide label={t('CONFLICT_THEIRS')} formula={original} />
      </Grid>
    </Card>
  );
}
