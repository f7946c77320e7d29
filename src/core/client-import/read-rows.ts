import * as v from 'valibot';
import { CLIENT_LIMITS, ClientNameSchema } from '@/core/domain/client/client';
import { FURTHER_DETAILS } from '@/core/domain/client/further-details';
import { withoutUnstorable } from '@/core/domain/values';
import type { Row } from '@/core/spreadsheet/grid';
import type { HeadedSheet, SheetColumn } from '@/core/spreadsheet/headings';
import type { ClientColumn } from './columns';
import { dateOrderOf, readBirthDate, type DateOrder } from './dates';

export type Entry = Record<'name' | 'phone' | 'email' | 'birthDate' | 'contact' | 'notes', string>;
export type ClientRow = Entry & { row: number };

/** Something of a row that does not reach a card. */
export interface Finding {
  row: number;
  kind: 'noName' | 'longNote' | 'roundedPhone' | 'phone' | 'email' | 'birthDate' | 'noteNotAdded';
  value: string;
}

export interface Reading {
  meaningOf: (column: SheetColumn) => ClientColumn | 'ignore';
  /** The answer, where the dates themselves do not tell. */
  dateOrder?: DateOrder;
  today: string;
}

export interface ReadRows {
  rows: ClientRow[];
  findings: Finding[];
  /** A birthday that reads both ways. Until `dateOrder` answers it, there are no rows. */
  ambiguousDate?: string;
}

/** What people and exports write for "none". */
const NOTHING = /^(\p{Pd}+|n\/a|null|#n\/a)$/iu;
/** A spreadsheet took it for a number, and dropped its last digits. */
const ROUNDED = /^\d([.,]\d+)?E\+?\d+$/i;

const isPhone = (text: string): boolean =>
  /(\d.*){3}/.test(text) && v.is(FURTHER_DETAILS.phone, text);
const isEmail = (text: string): boolean =>
  /^[^\s@]+@[^\s@]+$/.test(text) && v.is(FURTHER_DETAILS.email, text);

type Cells = (meaning: ClientColumn) => { heading: string; value: string }[];

function cellsIn({ cells }: Row, columns: [SheetColumn, ClientColumn | 'ignore'][]): Cells {
  return (wanted) =>
    columns.flatMap(([{ index, heading }, meaning]) => {
      if (meaning !== wanted) return [];
      const text = withoutUnstorable(cells[index] ?? '').normalize('NFC');
      const value = wanted === 'notes' ? text.replace(/\r\n?/g, '\n') : text.replace(/\s+/g, ' ');
      return value === '' || NOTHING.test(value) ? [] : { heading, value };
    });
}

export function readClientRows(sheet: HeadedSheet, reading: Reading): ReadRows {
  const { meaningOf, today } = reading;
  const columns = sheet.columns.map((column): [SheetColumn, ClientColumn | 'ignore'] => [
    column,
    meaningOf(column),
  ]);
  // "Nuts" means little without the "Allergies" above it.
  const hasSeveralNotes = columns.filter(([, meaning]) => meaning === 'notes').length > 1;
  const headings = sheet.headingRow.cells.join();
  const given = sheet.rows
    .filter((row) => row === sheet.headingRow || row.cells.join() !== headings)
    .map((row) => ({ row, cells: cellsIn(row, columns) }));
  const dates = given.flatMap(({ cells }) => cells('birthDate').map(({ value }) => value));
  const told = dateOrderOf(dates, today);
  const ambiguousDate = 'ambiguous' in told ? told.ambiguous : undefined;
  const order = 'order' in told ? told.order : reading.dateOrder;
  if (!order) return { rows: [], findings: [], ambiguousDate };

  const findings: Finding[] = [];
  const rows = given.flatMap(({ row: { number: row, cells: whole }, cells }) => {
    const report = (kind: Finding['kind'], value: string): never[] => {
      findings.push({ row, kind, value });
      return [];
    };
    const values = (meaning: ClientColumn): string[] => cells(meaning).map(({ value }) => value);
    const name = [...values('firstName'), ...values('name'), ...values('lastName')].join(' ');
    if (!/\p{L}/u.test(name) || !v.is(ClientNameSchema, name))
      return report('noName', name || (whole.find(Boolean) ?? ''));
    const notes = cells('notes')
      .map(({ heading, value }) => (hasSeveralNotes && heading ? `${heading}: ${value}` : value))
      .join('\n');
    // Cut short, it might lose an allergy.
    if (notes.length > CLIENT_LIMITS.notes) return report('longNote', name);

    const [phone = '', ...phones] = values('phone').flatMap((value) => {
      if (ROUNDED.test(value)) return report('roundedPhone', value);
      return isPhone(value)
        ? value.replace(/^'/, '').replace(/^(\d+)[.,]0$/, '$1')
        : report('phone', value);
    });
    const [email = '', ...emails] = values('email').flatMap((value) =>
      isEmail(value) ? value : report('email', value),
    );
    const [birthDate = ''] = values('birthDate').flatMap(
      (value) => readBirthDate(value, order, today) ?? report('birthDate', value),
    );
    const contact = [...phones, ...emails].join(', ').slice(0, CLIENT_LIMITS.contact);
    return { row, name, phone, email, birthDate, contact, notes };
  });
  return { rows, findings, ambiguousDate };
}
