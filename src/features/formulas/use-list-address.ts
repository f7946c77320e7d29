import { getRouteApi } from '@tanstack/react-router';
import { useEffect, useRef, useState } from 'react';
import { foldForSearch, searchWords } from '@/domain/search';
import type { SavedClient } from '@/store/clients';
import { useDebounced } from '@/ui/use-debounced';

const route = getRouteApi('/signed-in/catalogue/user/my-mixtures');

interface ListAddress {
  typed: string;
  setTyped: (typed: string) => void;
  /** What was typed, once the typing has paused. */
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
  const query = useDebounced(typed);

  const lastQuery = useRef(query);
  useEffect(() => {
    if (query === lastQuery.current) return;
    lastQuery.current = query;
    const fromFirstPage = { search: forAddress(query, clients) };
    void navigate({ search: fromFirstPage, replace: true, resetScroll: false });
  }, [navigate, query, clients]);

  return {
    typed,
    setTyped,
    query,
    askedPage: Math.trunc(Number(page)) || 0,
    turnTo: (next) =>
      void navigate({ search: { search: forAddress(query, clients), page: String(next) } }),
  };
}
