import { getRouteApi } from '@tanstack/react-router';
import { useDeferredValue } from 'react';
import { useListState } from '@/hooks/use-list-state';

const route = getRouteApi('/signed-in/catalogue/user/my-mixtures');

interface ListAddress {
  typed: string;
  setTyped: (typed: string) => void;
  /** What was typed, as fast as the list can follow. */
  query: string;
  askedPage: number;
  turnTo: (page: number) => void;
}

/** The list's search and page. A link may bring a search, but what is typed never enters the address. */
export function useListAddress(): ListAddress {
  const navigate = route.useNavigate();
  const { search, page } = route.useSearch();
  const [typed, setTyped] = useListState('formulas', search);
  const query = useDeferredValue(typed);
  // The search that the page in the address belongs to. Any other starts on its first page.
  const [paged, setPaged] = useListState('formulas paged', search);

  function turnTo(next: number): void {
    setPaged(query);
    void navigate({
      search: { search: query === search ? search : undefined, page: String(next) },
    });
  }

  const askedPage = query === paged ? Math.trunc(Number(page)) || 0 : 0;
  return { typed, setTyped, query, askedPage, turnTo };
}
