import type { Fault } from '@/core/contract/errors';
import type { MessageKey } from '@/core/i18n/keys';

export const MAX_UNZIPPED_MEGABYTES = 100;

/** How far a sheet may reach, empty rows and columns included. */
export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 1024;

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  cells: readonly string[];
  /** The formats of an XLSX file's numbers, by their index in `cells`. */
  formats?: Readonly<Record<number, string>>;
}

/** A sheet as it was read: trimmed text, without its empty rows. A CSV file's has no name. */
export interface Grid {
  name?: string;
  rows: readonly Row[];
}

export type CellValue = string | number | null;

/** A sheet to write. Its first row holds the headings. */
export interface Sheet {
  name: string;
  rows: readonly (readonly CellValue[])[];
  /** For prose: cells show all their lines, and stay text whatever is typed into them. */
  wraps?: boolean;
}

/** Also drops the invisible characters that text pasted from the web brings along. */
export const trimCell = (cell: string): string =>
  cell.trim().replace(/^[\s\u200B\u2060]+|(?<![\s\u200B\u2060])[\s\u200B\u2060]+$/g, '');

export function toRow(cells: readonly string[], number: number): Row | undefined {
  const trimmed = cells.map(trimCell);
  const width = trimmed.findLastIndex(Boolean) + 1;
  return width === 0 ? undefined : { number, cells: trimmed.slice(0, width) };
}

/** Why a file cannot be read. `describeFault` puts the fault into words. */
export class UnreadableFile extends Error {
  readonly fault: Fault & { translationKey: MessageKey };

  constructor(key: MessageKey, place: Pick<Fault, 'row' | 'column'> = {}, limit?: number) {
    super(key);
    this.fault = { translationKey: key, ...place, ...(limit && { param: String(limit) }) };
  }
}
