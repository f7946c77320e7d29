import { Grid, chakra } from '@chakra-ui/react';
import { Merge } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MAX_MERGED_CARDS } from '@/core/domain/client/card-merge';
import { noonOf } from '@/core/domain/day';
import { mergeCards } from '@/device/db/card-merges';
import type { SavedClient } from '@/device/db/clients';
import { ClientSearch } from '@/entities/client/client-search';
import { ClientSummary } from '@/entities/client/client-summary';
import { rowStyle } from '@/entities/client/rows';
import { useClient } from '@/entities/client/use-clients';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Dialog } from '@/ui/dialog';
import { notify } from '@/ui/notify';
import { useStorageWrite } from '@/ui/use-storage-write';

/** It shows no health data: the two may turn out to be different people. */
function Side({ client }: { client: SavedClient }): ReactNode {
  const { t, format } = useLanguage();
  const { name, birthDate, phone, email, contact, createdDate } = client;
  const lines = [birthDate && format.date(noonOf(birthDate)), phone, email, contact];
  return (
    <Card p="4" overflowWrap="anywhere">
      <chakra.p fontWeight="semibold">{name}</chakra.p>
      <chakra.p whiteSpace="pre-line">{lines.filter(Boolean).join('\n')}</chakra.p>
      <chakra.p mt="1" fontSize="sm" color="fg.muted">
        {t('MERGE_CARD_SINCE', { date: format.date(createdDate) })}
      </chakra.p>
    </Card>
  );
}

interface MergeDialogProps {
  client: SavedClient;
  other: SavedClient;
  onClose: () => void;
}

export function MergeDialog({ client, other, onClose }: MergeDialogProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [busy, whileBusy] = useBusy();

  async function merge(): Promise<void> {
    const result = await mergeCards(store, { one: client.uuid, other: other.uuid, now: now() });
    const message = {
      merged: t('MERGE_DONE'),
      gone: t('CLIENT_GONE'),
      tooMany: t('MERGE_TOO_MANY', { param: MAX_MERGED_CARDS }),
    }[result];
    onClose();
    notify({ type: result === 'merged' ? 'SUCCESS' : 'ERROR', message });
  }

  return (
    <ConfirmDialog
      busy={busy}
      title={t('MERGE_QUESTION')}
      confirmLabel={t('MERGE_CONFIRM')}
      onConfirm={() => write(whileBusy(merge))}
      onClose={onClose}
    >
      <Grid gap="2">
        <Side client={client} />
        <Side client={other} />
      </Grid>
      {client.birthDate && other.birthDate && client.birthDate !== other.birthDate && (
        <Alert tone="warning">{t('MERGE_BIRTHDAYS_DIFFER')}</Alert>
      )}
      <p>{t('MERGE_KEEPS')}</p>
      <chakra.p fontWeight="medium">{t('MERGE_FINAL')}</chakra.p>
    </ConfirmDialog>
  );
}

/** For a second card that has another name and phone, as after a marriage. */
export function MergeButton({ client }: { client: SavedClient }): ReactNode {
  const { t } = useLanguage();
  const [query, setQuery] = useState<string>();
  const [otherUuid, setOtherUuid] = useState<string | null>(null);
  const other = useClient(otherUuid);
  function close(): void {
    setQuery(undefined);
    setOtherUuid(null);
  }
  return (
    <>
      <Button icon={Merge} onClick={() => setQuery('')}>
        {t('MERGE_WITH')}
      </Button>
      {other && <MergeDialog client={client} other={other} onClose={close} />}
      {!other && query !== undefined && (
        <Dialog title={t('MERGE_WITH')} width="prose" onClose={close}>
          <ClientSearch query={query} onQuery={setQuery} without={client.uuid}>
            {(found) => (
              <chakra.button type="button" css={rowStyle} onClick={() => setOtherUuid(found.uuid)}>
                <ClientSummary client={found} />
              </chakra.button>
            )}
          </ClientSearch>
        </Dialog>
      )}
    </>
  );
}
