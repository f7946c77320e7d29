import { useUrlState } from './use-url-state';

export interface ListState<Filter extends string = never> {
  search: string;
  /** From 0. The address counts from 1, as the pager does. */
  page: number;
  filters: Record<Filter, string>;
  /** What `PageQuerySchema` expects. */
  query: { pageNo: number; pageSize: number; search: string };
  isFiltered: boolean;
  setSearch: (search: string) => void;
  setPage: (page: number) => void;
  setFilters: (filters: Partial<Record<Filter, string>>) => void;
}

interface ListOptions<Filter extends string> {
  pageSize?: number;
  /** The list's own filters, with their defaults. */
  filters?: Record<Filter, string>;
}

/** A list's search, filters and page, kept in the address. A new filter starts at page one. */
export function useListState<Filter extends string = never>(
  options: ListOptions<Filter> = {},
): ListState<Filter> {
  const { pageSize = 10, filters: defaults = {} as Record<Filter, string> } = options;
  const [values, change] = useUrlState<string>({ ...defaults, search: '', page: '1' });
  const { search = '', page: pageText = '', ...filters } = values;
  const page = /^[1-9]\d{0,6}$/.test(pageText) ? Number(pageText) - 1 : 0;

  return {
    search,
    page,
    filters: filters as Record<Filter, string>,
    query: { pageNo: page, pageSize, search },
    isFiltered:
      search !== '' || Object.entries(defaults).some(([name, value]) => filters[name] !== value),
    setSearch: (next) => change({ search: next, page: '1' }),
    setPage: (next) => change({ page: String(next + 1) }),
    setFilters: (next) => change({ ...next, page: '1' }),
  };
}
