import { getRouteApi } from '@tanstack/react-router';
import { useDeferredValue, useEffect, useRef, useState } from 'react';
import { foldForSearch, searchWords } from '@/core/domain/search';
import type { SavedClient } from '@/device/db/clients';
import { useDebounced } from '@/ui/use-debounced';

const route = getRouteApi('/signed-in/catalogue/user/my-mixtures');

interface ListAddress {
  typed: string;
  setTyped: (typed: string) => void;
  /** What was typed, as fast as the list can follow. */
  query: string;
  askedPage: number;
  turnTo: (page: number) => void;
}

/** A search that may name a client stays out of the browser's history, which erasure cannot reach. */
function forAddress(query: string, clients: SavedClient[]): string | undefined {
  const names = foldForSearch(clients.map(({ name }) => name).join(' '));
  return searchWords(query).some((word) => names.includes(word)) ? undefined : query;
}

/** The list's search and page, which the address keeps for the way back. */
export function useListAddress(clients: SavedClient[]): ListAddress {
  const navigate = route.useNavigate();
  const { search = '', page } = route.useSearch();
  const [typed, setTyped] = useState(search);
  const query = useDeferredValue(typed);
  const settled = useDebounced(typed);

  // The search that the page in the address belongs to. Any other starts on its first page.
  const [paged, setPaged] = useState(search);
  const recorded = useRef(search);

  useEffect(() => {
    if (settled !== typed || settled === recorded.current) return;
    recorded.current = settled;
    const fromFirstPage = { search: forAddress(settled, clients) };
    void navigate({ search: fromFirstPage, replace: true, resetScroll: false });
  }, [navigate, settled, typed, clients]);

  function turnTo(next: number): void {
    recorded.current = query;
    setPaged(query);
    void navigate({ search: { search: forAddress(query, clients), page: String(next) } });
  }

  const askedPage = query === paged ? Math.trunc(Number(page)) || 0 : 0;
  return { typed, setTyped, query, askedPage, turnTo };
}
