import { Flex } from '@chakra-ui/react';
import { ChevronRight, Merge } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { editClient, type SavedClient } from '@/device/db/clients';
import type { ListedClient } from '@/device/db/lists';
import { findLookAlikes, lookAlikesAmong } from '@/device/db/look-alikes';
import { readCardGroups } from '@/device/db/read-records';
import { ClientSummary } from '@/entities/client/client-summary';
import { ROWS } from '@/entities/client/rows';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useStorageWrite } from '@/ui/use-storage-write';
import { MergeDialog } from './merge-dialog';
import { RowLink } from './row-link';

/** On a client's page: the cards with the same name or phone, to merge or to tell apart. */
export function SecondCards({ client }: { client: SavedClient }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const others = useLiveQuery(() => findLookAlikes(store, client), [store, client]) ?? [];
  const [merging, setMerging] = useState<SavedClient>();

  function tellApart({ uuid }: SavedClient): void {
    const wanted = { ...client, differentFrom: [...(client.differentFrom ?? []), uuid] };
    write(editClient(store, { seen: client, wanted, now: now() }));
  }

  return (
    <>
      {others.map((other) => (
        <Alert
          key={other.uuid}
          title={t('LOOK_ALIKE_FOUND')}
          action={
            <Flex wrap="wrap" gap="2">
              <Button onClick={() => tellApart(other)}>{t('LOOK_ALIKE_DIFFERENT')}</Button>
              <Button icon={Merge} onClick={() => setMerging(other)}>
                {t('LOOK_ALIKE_COMPARE')}
              </Button>
            </Flex>
          }
        >
          {[other.name, other.phone, other.contact].filter(Boolean).join(' · ')}
        </Alert>
      ))}
      {merging && (
        <MergeDialog client={client} other={merging} onClose={() => setMerging(undefined)} />
      )}
    </>
  );
}

/** Above the list: how many cards have a look-alike, whichever tablet made them. */
export function SecondCardsNote({ clients }: { clients: ListedClient[] }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const cardsOf = useLiveQuery(() => readCardGroups(store), [store]);
  const [isOpen, setOpen] = useState(false);
  const found = useMemo(() => {
    const lookAlikesOf = cardsOf && lookAlikesAmong(clients, cardsOf);
    return clients.filter((client) => lookAlikesOf?.(client).length);
  }, [clients, cardsOf]);
  if (found.length === 0) return null;
  return (
    <>
      <Alert action={<Button onClick={() => setOpen(true)}>{t('LOOK_ALIKES_SHOW')}</Button>}>
        {t('LOOK_ALIKES_COUNT', { count: found.length })}
      </Alert>
      {isOpen && (
        <Dialog title={t('LOOK_ALIKES')} width="prose" onClose={() => setOpen(false)}>
          <BoundedList items={found} step={20} css={ROWS}>
            {(client) => (
              <li key={client.uuid}>
                <RowLink to="/clients/$uuid" params={{ uuid: client.uuid }}>
                  <ClientSummary client={client} />
                  <ChevronRight size={20} />
                </RowLink>
              </li>
            )}
          </BoundedList>
        </Dialog>
      )}
    </>
  );
}
