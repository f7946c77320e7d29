import { Flex, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Pager } from '@/ui/pager';
import { DataTable, type Column } from '../kit/data-table';

const PAGE_SIZE = 10;

interface PagedTableProps<Row> {
  title: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  /** How many there are, where the server has listed only the first. */
  total?: number;
}

/** One part of a report, or nothing where it has no rows. */
export function PagedTable<Row>(props: PagedTableProps<Row>): ReactNode {
  const { title, rows, columns, total = rows.length } = props;
  const { t } = useLanguage();
  const [page, setPage] = useState(0);
  if (rows.length === 0) return null;
  return (
    <Flex direction="column" gap="2" css={{ '& td, & th': { overflowWrap: 'anywhere' } }}>
      <chakra.h3 textStyle="subheading">{title}</chakra.h3>
      <DataTable
        label={title}
        rows={rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)}
        rowKey={(row) => rows.indexOf(row)}
        columns={columns}
      />
      <Pager page={page} totalPages={Math.ceil(rows.length / PAGE_SIZE)} onChange={setPage} />
      {total > rows.length && (
        <chakra.p color="fg.muted" textAlign="center">
          {t('IMPORT_LISTED', { listed: rows.length, total })}
        </chakra.p>
      )}
    </Flex>
  );
}
