import type { ReactNode } from 'react';
import type { Fault } from '@/core/contract/errors';
import { columnLetters } from '@/core/domain/catalogue/cells';
import { useLanguage } from '@/hooks/use-language';
import { PagedTable } from './paged-table';

/** Faults or notes, each with its place as the spreadsheet shows it. */
export function FaultTable({ title, faults }: { title: string; faults: Fault[] }): ReactNode {
  const { t, describeFault } = useLanguage();
  const placeOf = ({ sheet, row, rows, column }: Fault): string => {
    const parts = [
      sheet,
      rows ? t('IMPORT_ALL_ROWS', { rows }) : row && t('IMPORT_ROW', { row: String(row) }),
      column && t('IMPORT_COLUMN', { column: columnLetters(column) }),
    ];
    return parts.filter(Boolean).join(', ') || t('IMPORT_WHOLE_FILE');
  };
  return (
    <PagedTable
      title={title}
      rows={faults}
      columns={[
        { header: t('IMPORT_WHERE'), cell: placeOf, width: '30%' },
        { header: t('IMPORT_WHAT'), cell: describeFault },
      ]}
    />
  );
}
