import { SearchX, UsersRound } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { createMatcher } from '@/core/domain/search';
import type { SavedClient } from '@/device/db/clients';
import { useHasSynced } from '@/hooks/has-synced';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { Spinner } from '@/ui/spinner';
import { ROWS } from './rows';
import { useClients } from './use-clients';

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
  children: (client: SavedClient) => ReactNode;
}

/** The salon's clients by name, under a box that finds them by name or contact. */
export function ClientSearch({
  query,
  rememberAs,
  onQuery,
  without,
  whileEmpty,
  children,
}: ClientSearchProps): ReactNode {
  const { t, format } = useLanguage();
  const clients = useClients();
  const hasSynced = useHasSynced();
  const byName = useMemo(
    () => clients?.toSorted((one, other) => format.compare(one.name, other.name)),
    [clients, format],
  );

  function results(): ReactNode {
    if (!byName || hasSynced === undefined) return <Spinner />;
    if (byName.length === 0) {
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
    const matches = createMatcher(query);
    const found = byName.filter(
      ({ uuid, name, contact, phone, email }) =>
        uuid !== without && matches([name, contact, phone, email].join('\n')),
    );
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
      <SearchBox label={t('CLIENTS_SEARCH')} value={query} onChange={onQuery} />
      {results()}
    </>
  );
}
