import { Flex } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Pager } from '@/ui/pager';
import { DataTable, type TableProps } from './data-table';
import { DebouncedSearch } from './debounced-search';
import { Loaded } from './loaded';
import type { ListState } from './use-list-state';

interface PagedListProps<Reply, Row> extends TableProps<Row> {
  list: ListState;
  query: UseQueryResult<Reply>;
  rows: (reply: Reply) => readonly Row[];
  searchLabel: string;
  /** Controls that stand beside the search box. */
  filters?: ReactNode;
  /** Shown where there are no rows and no filter explains it. */
  empty: { title: string; description?: string };
}

export function PagedList<Reply extends { totalPages: number }, Row>(
  props: PagedListProps<Reply, Row>,
): ReactNode {
  const { list, query, rows, searchLabel, filters, empty, ...table } = props;
  const { t } = useLanguage();

  // Deleting the last page's only row, or following an old link, leaves the page past the end.
  const { page, setPage } = list;
  const lastPage = query.data && !query.isFetching ? Math.max(0, query.data.totalPages - 1) : page;
  const turnBack = useEffectEvent(() => setPage(lastPage));
  const isPastEnd = page > lastPage;
  useEffect(() => {
    if (isPastEnd) turnBack();
  }, [isPastEnd]);

  const nothing = list.isFiltered ? { icon: SearchX, title: t('NOTHING_FOUND') } : empty;
  return (
    <Flex direction="column" gap="4" aria-busy={query.isFetching}>
      <Flex wrap="wrap" align="flex-end" columnGap="5" rowGap="2">
        <DebouncedSearch label={searchLabel} value={list.search} onChange={list.setSearch} />
        {filters}
      </Flex>
      <Loaded query={query}>
        {(reply) =>
          rows(reply).length === 0 ? (
            <EmptyState {...nothing} />
          ) : (
            <>
              <DataTable {...table} rows={rows(reply)} />
              <Pager page={page} totalPages={reply.totalPages} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Flex>
  );
}
