import { Flex } from '@chakra-ui/react';
import { ChevronRight, Merge } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { editClient, type SavedClient } from '@/device/db/clients';
import { readLookAlikes, type LookAlikes } from '@/device/db/look-alikes';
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

function useLookAlikes(): LookAlikes | undefined {
  const { store } = useAccount();
  return useLiveQuery(() => readLookAlikes(store), [store]);
}

/** On a client's page: the cards with the same name or phone, to merge or to tell apart. */
export function SecondCards({ client }: { client: SavedClient }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const others = useLookAlikes()?.of(client) ?? [];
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
export function SecondCardsNote(): ReactNode {
  const { t, format } = useLanguage();
  const lookAlikes = useLookAlikes();
  const [isOpen, setOpen] = useState(false);
  const found = useMemo(
    () =>
      lookAlikes?.clients
        .filter((client) => lookAlikes.of(client).length > 0)
        .sort((one, other) => format.compare(one.name, other.name)) ?? [],
    [lookAlikes, format],
  );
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
