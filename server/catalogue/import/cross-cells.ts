import { MAX_FILE_PRODUCTS } from '@/core/contract/catalogue-files';
import type { Row } from '@/core/spreadsheet/grid';
import { paced } from '@server/platform/pace';
import { refuseFile, type Findings, type Place } from './findings';
import { createRepeatCheck, type Resolve } from './references';
import { cellOf, type Heading, type Table } from './table';

export function requireProductCount({ rows, headings, placeOf }: Table): void {
  const excess = rows[MAX_FILE_PRODUCTS];
  if (excess) {
    refuseFile('IMPORT_TOO_MANY_PRODUCTS', placeOf(excess, headings[0]), MAX_FILE_PRODUCTS);
  }
}

interface CrossReading<Value> {
  columns: readonly Heading[];
  columnId: Resolve;
  productId: (name: string, place: Place, row: Row) => number | undefined;
  /** Undefined where the text is no such value. */
  parse: (text: string) => Value | undefined;
  reject: (text: string, place: Place) => void;
  take: (productId: number, columnId: number, value: Value) => void;
  findings: Findings;
}

/** Reads a table that has a product in each row. Empty cells are left out. */
export async function readCrossCells<Value>(
  table: Table,
  { findings, ...reading }: CrossReading<Value>,
): Promise<void> {
  const isNewColumn = createRepeatCheck('column', findings);
  const columns = reading.columns.map((heading) => {
    const id = reading.columnId(heading.text, heading.place);
    return { heading, id: id !== undefined && isNewColumn(id, heading.place) ? id : undefined };
  });

  const [names] = table.headings;
  const isNewRow = createRepeatCheck('row', findings);
  for await (const row of paced(table.rows)) {
    const place = table.placeOf(row, names);
    const productId = reading.productId(cellOf(row, names), place, row);
    const isUsable = productId !== undefined && isNewRow(productId, place);
    for (const { heading, id } of columns) {
      const text = cellOf(row, heading);
      if (text === '') continue;
      const value = reading.parse(text);
      if (value === undefined) reading.reject(text, table.placeOf(row, heading));
      else if (isUsable && id !== undefined) reading.take(productId, id, value);
    }
  }
}
