import { Flex, chakra } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { csvOf } from '@/core/spreadsheet/csv-of';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { useFileDelivery } from '@/ui/file-delivery';
import { SegmentedControl } from '@/ui/segmented-control';
import { DataTable } from '../kit/data-table';
import { Section } from '../kit/section';

const ROWS_AT_FIRST = 12;

interface FigureProps<Row> {
  title: string;
  hint?: string;
  /** Said in place of no rows. By default, that there are too few clients. */
  empty?: string;
  rows: readonly Row[];
  /** A number is a whole one. */
  columns: readonly [header: string, cell: (row: Row) => string | number][];
  chart: (rows: readonly Row[]) => ReactNode;
}

/** One set of rows as a chart, a table and a file. The file holds those not yet on screen too. */
export function Figure<Row>({
  title,
  hint,
  empty,
  rows,
  columns,
  chart,
}: FigureProps<Row>): ReactNode {
  const { t, format } = useLanguage();
  const { deliver, dialog } = useFileDelivery();
  const [view, setView] = useState<'CHART' | 'TABLE'>('CHART');
  const [count, setCount] = useState(ROWS_AT_FIRST);
  if (rows.length === 0) {
    return (
      <Section title={title} hint={hint}>
        <chakra.p fontStyle="italic">{empty ?? t('INSIGHTS_TOO_FEW')}</chakra.p>
      </Section>
    );
  }

  function download(): void {
    const lines = rows.map((row) => columns.map(([, cell]) => String(cell(row))));
    const csv = csvOf([columns.map(([header]) => header), ...lines], format);
    deliver(new File([csv], `${title}.csv`, { type: 'text/csv' }));
  }
  const shown = rows.slice(0, count);
  const asText = (value: string | number): string =>
    typeof value === 'number' ? format.number(value) : value;
  return (
    <Section title={title} hint={hint}>
      {view === 'CHART' ? (
        chart(shown)
      ) : (
        <DataTable
          label={t('INSIGHTS_TABLE_OF', { title })}
          rows={shown}
          rowKey={(row) => shown.indexOf(row)}
          columns={columns.map(([header, cell]) => ({
            header,
            cell: (row: Row) => asText(cell(row)),
          }))}
        />
      )}
      <Flex wrap="wrap" align="center" gap="2" mt="auto">
        <SegmentedControl
          label={title}
          value={view}
          onChange={setView}
          options={[
            { value: 'CHART', label: t('INSIGHTS_CHART') },
            { value: 'TABLE', label: t('INSIGHTS_TABLE') },
          ]}
        />
        <Button variant="quiet" icon={Download} onClick={download}>
          {t('INSIGHTS_CSV')}
        </Button>
        {count < rows.length && (
          <Button variant="quiet" onClick={() => setCount(3 * count)}>
            {t('INSIGHTS_MORE')}
          </Button>
        )}
      </Flex>
      {dialog}
    </Section>
  );
}
