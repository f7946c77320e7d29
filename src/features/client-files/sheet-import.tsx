import { useMemo, useState, type ReactNode } from 'react';
import { CLIENT_COLUMNS, columnOf, type ClientColumn } from '@/core/client-import/columns';
import { DATE_ORDERS, readBirthDate, type DateOrder } from '@/core/client-import/dates';
import { readClientRows } from '@/core/client-import/read-rows';
import { noonOf } from '@/core/domain/day';
import type { Grid } from '@/core/spreadsheet/grid';
import { readHeadings, type HeadedSheet, type SheetColumn } from '@/core/spreadsheet/headings';
import { today } from '@/entities/client/client-form';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Checkbox } from '@/ui/checkbox';
import { ColumnMapping } from '@/ui/column-mapping';
import { Section } from '@/ui/section';
import { SegmentedControl } from '@/ui/segmented-control';
import { ImportPreview } from './import-preview';

const LABELS = {
  name: 'CLIENT_NAME',
  firstName: 'CLIENT_IMPORT_FIRST_NAME',
  lastName: 'CLIENT_IMPORT_LAST_NAME',
  phone: 'CLIENT_PHONE',
  email: 'CLIENT_EMAIL',
  birthDate: 'CLIENT_BIRTH_DATE',
  notes: 'CLIENT_NOTES',
} as const;

type Meanings = Record<number, ClientColumn | 'ignore'>;
type OnDone = (added: number) => void;

const isKnown = (heading: string): boolean => columnOf(heading) !== undefined;

/** Without a known heading, the first row stands for the headings until the user says otherwise. */
function headed(grid: Grid): HeadedSheet | undefined {
  const sheet = readHeadings(grid, isKnown);
  if (sheet?.headingRow.cells.some(isKnown)) return sheet;
  return readHeadings(grid, (cell) => cell !== '' && cell === grid.rows[0]?.cells.find(Boolean));
}

function Columns({ sheet, onDone }: { sheet: HeadedSheet; onDone: OnDone }): ReactNode {
  const { t, format } = useLanguage();
  const [meanings, setMeanings] = useState<Meanings>(() =>
    Object.fromEntries(sheet.columns.map((it) => [it.index, columnOf(it.heading) ?? 'ignore'])),
  );
  const [dateOrder, setDateOrder] = useState<DateOrder>();
  const [lacksHeadings, setLacksHeadings] = useState(false);
  const read = useMemo(() => {
    const rows = lacksHeadings ? [sheet.headingRow, ...sheet.rows] : sheet.rows;
    const meaningOf = ({ index }: SheetColumn): Meanings[number] => meanings[index] ?? 'ignore';
    return readClientRows({ ...sheet, rows }, { meaningOf, dateOrder, today: today() });
  }, [sheet, meanings, dateOrder, lacksHeadings]);
  const { ambiguousDate } = read;
  const hasName = Object.values(meanings).some((meaning) => /name$/i.test(meaning));
  const question = t('CLIENT_IMPORT_DATE_ORDER', { value: ambiguousDate ?? '' });

  return (
    <>
      <Section title={t('COLUMNS_TITLE')}>
        <ColumnMapping
          columns={sheet.columns}
          meanings={CLIENT_COLUMNS.map((value) => ({ value, label: t(LABELS[value]) }))}
          meaningOf={({ index }) => meanings[index] ?? 'ignore'}
          onChange={({ index }, meaning) => setMeanings({ ...meanings, [index]: meaning })}
        />
        {!sheet.headingRow.cells.some(isKnown) && (
          <Checkbox
            label={t('CLIENT_IMPORT_NO_HEADINGS')}
            checked={lacksHeadings}
            onChange={({ target }) => setLacksHeadings(target.checked)}
          />
        )}
      </Section>
      {!hasName && <Alert tone="warning">{t('CLIENT_IMPORT_NEEDS_NAME')}</Alert>}
      {hasName && ambiguousDate && (
        <Section title={t('CLIENT_BIRTH_DATE')}>
          <p>{question}</p>
          <SegmentedControl
            label={question}
            options={DATE_ORDERS.map((value) => ({
              value,
              label: format.date(noonOf(readBirthDate(ambiguousDate, value, today()) ?? today())),
            }))}
            value={dateOrder}
            onChange={setDateOrder}
          />
        </Section>
      )}
      {hasName && (!ambiguousDate || dateOrder) && <ImportPreview read={read} onDone={onDone} />}
    </>
  );
}

export function SheetImport({ grid, onDone }: { grid: Grid; onDone: OnDone }): ReactNode {
  const { t } = useLanguage();
  const sheet = useMemo(() => headed(grid), [grid]);
  if (!sheet) return <Alert tone="danger">{t('IMPORT_NO_HEADINGS')}</Alert>;
  return <Columns sheet={sheet} onDone={onDone} />;
}
