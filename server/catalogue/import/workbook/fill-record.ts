import type { LocaleKey } from '@/core/domain/locale';
import type { Grid, Row } from '@/core/spreadsheet/grid';
import type { Findings } from '../findings';
import { visibleText } from '../names';
import type { Planning } from '../plan';
import { isProductHeading } from '../plan-scores';
import { createRepeatCheck } from '../references';
import { cellOf, readTable, type Heading, type Table } from '../table';
import type { Column } from './column';

/** "Name en_GB", "name (en-gb)" and "NAME EN GB" are one heading. Sheet names match likewise. */
export const headingKey = (text: string): string =>
  text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The columns that a sheet has, and where. A heading without a language is in `locale`. */
export function locateColumns<Item>(
  headings: readonly Heading[],
  columns: readonly Column<Item>[],
  { locale, findings }: { locale: LocaleKey; findings: Findings },
): Map<Column<Item>, Heading> {
  const byKey = new Map(columns.map((each) => [headingKey(each.heading), each]));
  const isFirst = createRepeatCheck('column', findings);
  const located = new Map<Column<Item>, Heading>();
  for (const heading of headings) {
    const { text, place } = heading;
    const found = byKey.get(headingKey(text)) ?? byKey.get(headingKey(text + locale));
    if (!found) findings.note('IMPORT_NOTE_COLUMN', place, text);
    else if (isFirst(found.heading, place)) located.set(found, heading);
  }
  return located;
}

export interface RecordSheet<Item> {
  table: Table;
  columns: readonly Column<Item>[];
  located: Map<Column<Item>, Heading>;
  findings: Findings;
}

/** A sheet whose first column, `names`, says which product a row is about. */
export function readProductRows<Item>(
  grid: Grid,
  columns: readonly Column<Item>[],
  planning: Planning,
): RecordSheet<Item> & { names: Heading } {
  const { findings } = planning;
  const table = readTable(grid, { isKnown: isProductHeading, findings });
  const [names, ...headings] = table.headings;
  return { table, names, columns, located: locateColumns(headings, columns, planning), findings };
}

/** The record with the row's values, or the very same record where the row changes none. */
export function fillRecord<Item>(
  start: Item,
  { row, isNew }: { row: Row; isNew: boolean },
  { table, columns, located, findings }: RecordSheet<Item>,
): Item {
  let record = start;
  for (const each of columns) {
    const heading = located.get(each);
    const text = cellOf(row, heading);
    const place = table.placeOf(row, heading ?? table.headings[0]);
    if (text === '' && isNew && each.isRequired) {
      findings.fail(heading ? 'ERROR_REQUIRED' : 'IMPORT_MISSING_COLUMN', place, each.heading);
    }
    const shown = each.show(record);
    if (text === '' || visibleText(text) === visibleText(String(shown ?? ''))) continue;
    const filled = each.fill(record, text, heading && row.formats?.[heading.index]);
    if ('fault' in filled) findings.add(filled.fault, place);
    else if (each.show(filled.value) !== shown) record = filled.value;
  }
  return record;
}
