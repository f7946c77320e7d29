import { SearchX, UsersRound } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { holdsWord, searchWords } from '@/core/domain/search';
import { readClientList, type ListedClient } from '@/device/db/lists';
import { useHasSynced } from '@/hooks/has-synced';
import { useLanguage } from '@/hooks/use-language';
import { useListing } from '@/hooks/use-listing';
import { BoundedList } from '@/ui/bounded-list';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { Spinner } from '@/ui/spinner';
import { ROWS } from './rows';

const CLIENTS_AT_A_TIME = 20;

interface ClientSearchProps {
  query: string;
  /** As for `BoundedList`. */
  rememberAs?: string;
  onQuery: (query: string) => void;
  /** The uuid of a client to leave out. */
  without?: string;
  /** What the user can do while the salon has no clients. */
  whileEmpty?: ReactNode;
  /** Stands above the box, once all clients are read. */
  above?: (clients: ListedClient[]) => ReactNode;
  children: (client: ListedClient) => ReactNode;
}

/** The salon's clients by name, under a box that finds them by name or contact. */
export function ClientSearch({
  query,
  rememberAs,
  onQuery,
  without,
  whileEmpty,
  above,
  children,
}: ClientSearchProps): ReactNode {
  const { t, format } = useLanguage();
  const hasSynced = useHasSynced();
  // Each page of the first sync would have all clients read again.
  const clients = useListing(readClientList, hasSynced === true || query !== '');
  const byName = useMemo(
    () => clients?.rows.toSorted((one, other) => format.compare(one.name, other.name)),
    [clients, format],
  );

  function results(): ReactNode {
    if (!clients || !byName || hasSynced === undefined) return <Spinner />;
    if (byName.length === 0 && clients.isWhole) {
      // Before the first sync, "none yet" would look like lost records.
      const title = t(hasSynced ? 'CLIENTS_NONE' : 'CLIENTS_NOT_FETCHED');
      return (
        <EmptyState
          icon={UsersRound}
          title={title}
          description={t('CLIENTS_NONE_HINT')}
          action={hasSynced && whileEmpty}
        />
      );
    }
    const words = searchWords(query);
    const found = byName.filter(
      ({ uuid, searchKey }) =>
        uuid !== without && words.every((word) => holdsWord(searchKey, word)),
    );
    if (!clients.isWhole && (words.length > 0 || found.length === 0)) return <Spinner />;
    if (found.length === 0) return <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />;
    return (
      <BoundedList
        key={query}
        rememberAs={rememberAs}
        items={found}
        step={CLIENTS_AT_A_TIME}
        css={ROWS}
      >
        {(client) => <li key={client.uuid}>{children(client)}</li>}
      </BoundedList>
    );
  }

  return (
    <>
      {clients?.isWhole && byName && above?.(byName)}
      <SearchBox label={t('CLIENTS_SEARCH')} value={query} onChange={onQuery} />
      {results()}
    </>
  );
}
