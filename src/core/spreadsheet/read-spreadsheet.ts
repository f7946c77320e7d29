import type { LocaleKey } from '@/core/domain/locale';
import { decodeText, likelyEncoding } from './decode-text';
import type { Encoding, Separator } from './dialect';
import {
  MAX_COLUMNS,
  MAX_ROWS,
  MAX_UNZIPPED_MEGABYTES,
  toRow,
  UnreadableFile,
  type Grid,
} from './grid';
import { readCsv } from './read-csv';

/** How a text file is read. */
export interface Dialect {
  encoding: Encoding;
  separator: Separator;
}

export interface Spreadsheet {
  /** Only those that hold something. */
  sheets: Grid[];
  /** What was chosen or guessed for a text file. A workbook has none. */
  dialect?: Dialect;
}

const LIMITS = { bytes: MAX_UNZIPPED_MEGABYTES * 2 ** 20, rows: MAX_ROWS, columns: MAX_COLUMNS };
export type XlsxLimits = typeof LIMITS;
export type XlsxOutcome =
  | { sheets: { name: string; rows: string[][]; formats: Record<number, string>[] }[] }
  | { refused: keyof XlsxLimits | 'format' };
export type XlsxReader = (bytes: Uint8Array, limits: XlsxLimits) => Promise<XlsxOutcome>;

const REFUSALS = {
  bytes: ['IMPORT_TOO_LARGE_UNZIPPED', MAX_UNZIPPED_MEGABYTES],
  rows: ['IMPORT_TOO_MANY_ROWS', MAX_ROWS],
  columns: ['IMPORT_TOO_MANY_COLUMNS', MAX_COLUMNS],
  format: ['IMPORT_UNREADABLE', undefined],
} as const;

const readInThisThread: XlsxReader = async (bytes, limits) =>
  (await import('./xlsx-cells.js')).readXlsxCells(bytes, limits);

function gridsOf(outcome: XlsxOutcome): Grid[] {
  if ('refused' in outcome) {
    const [key, limit] = REFUSALS[outcome.refused];
    throw new UnreadableFile(key, {}, limit);
  }
  return outcome.sheets.map(({ name, rows, formats }) => ({
    name,
    rows: rows.flatMap((cells, index) => {
      const row = toRow(cells, index + 1);
      return row ? { ...row, formats: formats[index] } : [];
    }),
  }));
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** An old .xls, a PDF or a picture decodes to something, but never without control characters. */
// oxlint-disable-next-line no-control-regex
const looksBinary = (text: string): boolean => /^%PDF|[\0-\x08]/.test(text.slice(0, 1024));

export interface ReadingOptions extends Partial<Dialect> {
  /** Names the code page of a text file that is not Unicode. */
  locale: LocaleKey;
  readXlsx?: XlsxReader;
}

/**
 * Reads CSV or XLSX, told apart by content, since browsers and scripts label such files at random.
 * A date cell comes as 2026-04-03. Throws `UnreadableFile`.
 */
export async function readSpreadsheet(
  bytes: Uint8Array,
  { locale, readXlsx = readInThisThread, ...chosen }: ReadingOptions,
): Promise<Spreadsheet> {
  const filled = (grids: Grid[]): Grid[] => grids.filter(({ rows }) => rows.length > 0);
  if (isZip(bytes)) return { sheets: filled(gridsOf(await readXlsx(bytes, LIMITS))) };

  const encoding = chosen.encoding ?? likelyEncoding(bytes, locale);
  const text = decodeText(bytes, encoding);
  if (looksBinary(text)) throw new UnreadableFile('IMPORT_UNREADABLE');
  const { grid, separator } = readCsv(text, chosen.separator);
  return { sheets: filled([grid]), dialect: { encoding, separator } };
}
