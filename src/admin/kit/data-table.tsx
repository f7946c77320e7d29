import { Flex } from '@chakra-ui/react';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { VisuallyHidden } from '@/ui/visually-hidden';
import { TableFrame } from './table-frame';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  width?: string;
}

export interface TableProps<Row> {
  label: string;
  /** The first names the row. */
  columns: readonly Column<Row>[];
  rowKey: (row: Row) => string | number;
  actions?: (row: Row) => ReactNode;
  /** Makes each row expandable. `name` tells the buttons apart for screen readers. */
  detail?: { name: (row: Row) => string; render: (row: Row) => ReactNode };
}

function TableRow<Row>({
  row,
  columns,
  actions,
  detail,
}: TableProps<Row> & { row: Row }): ReactNode {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  const [first, ...others] = columns;
  return (
    <>
      <tr>
        {detail && (
          <td data-narrow>
            <IconButton
              icon={open ? ChevronDown : ChevronRight}
              label={t('ADMIN_DETAILS_OF', { name: detail.name(row) })}
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            />
          </td>
        )}
        <th scope="row">{first?.cell(row)}</th>
        {others.map(({ header, cell }, position) => (
          // A header changes with the language, and as a key would drop what is typed in the cell.
          <td key={position} data-header={header}>
            {cell(row)}
          </td>
        ))}
        {actions && (
          <td data-narrow>
            <Flex justify="flex-end" gap="1" whiteSpace="nowrap">
              {actions(row)}
            </Flex>
          </td>
        )}
      </tr>
      {detail && open && (
        <tr data-detail>
          <td colSpan={columns.length + (actions ? 2 : 1)}>{detail.render(row)}</td>
        </tr>
      )}
    </>
  );
}

export function DataTable<Row>(props: TableProps<Row> & { rows: readonly Row[] }): ReactNode {
  const { label, columns, rows, rowKey, actions, detail } = props;
  const { t } = useLanguage();
  const hiddenHeader = (text: string): ReactNode => (
    <th scope="col" data-narrow>
      <VisuallyHidden>{text}</VisuallyHidden>
    </th>
  );
  return (
    <TableFrame label={label} columnCount={columns.length} hasActions={actions !== undefined}>
      <thead>
        <tr>
          {detail && hiddenHeader(t('ADMIN_DETAILS'))}
          {columns.map(({ header, width }) => (
            <th key={header} scope="col" style={{ width }}>
              {header}
            </th>
          ))}
          {actions && hiddenHeader(t('ADMIN_ACTIONS'))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <TableRow key={rowKey(row)} {...props} row={row} />
        ))}
      </tbody>
    </TableFrame>
  );
}
