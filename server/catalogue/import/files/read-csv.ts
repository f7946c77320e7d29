import Papa from 'papaparse';
import { parseScore } from '@/core/domain/catalogue/cells';
import { paced } from '@server/platform/pace';
import { refuseFile } from '../findings';
import { unguardFormula } from './formula-guard';
import { MAX_COLUMNS, MAX_ROWS, toRow, type Grid, type Row } from './grid';

/** The comma is last, and so loses a tie: it also stands in names and in decimals. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 64 * 1024;
const SLICE_LENGTH = 64 * 1024;
const MAX_ROW_LENGTH = 512 * 1024;

/** Excel's own way to name the separator. It does not show this line as a row. */
const SEPARATOR_LINE = /^"?sep=([\t;|,])"?.*\n/i;

/** The separator that frees the most scores or, where there are none, splits the most rows. */
function guessSeparator(text: string): string {
  const trials = SEPARATORS.map((delimiter) => {
    const sample = text.slice(0, SAMPLE_LENGTH);
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n' });
    const cells = data.flatMap((row) => row.slice(1));
    const scores = cells.filter((cell) => parseScore(cell) !== undefined).length;
    const splitRows = data.filter((row) => row.length > 1).length;
    return { delimiter, merit: scores > 0 ? scores : splitRows / (data.length + 1) };
  });
  return trials.reduce((best, trial) => (trial.merit > best.merit ? trial : best)).delimiter;
}

/** People type `a, "b, c"`, where a parser expects the quote right after the separator. */
function closeUpQuotes(text: string, separator: string): string {
  return text.replace(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,999}")`, 'gm'), '$1$2');
}

/** A spreadsheet writes out every row that was ever formatted, up to a million of them. */
function withoutEmptyEnd(text: string, separator: string): string {
  const filler = `${separator} \n`;
  let end = text.length;
  while (end > 0 && filler.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

/** Parses a slice at a time. A row that a slice cuts short is left to the next one. */
function* parseRows(text: string, delimiter: string): Generator<string[]> {
  let rowCount = 0;
  for (let start = 0, length = SLICE_LENGTH; start < text.length;) {
    if (length > MAX_ROW_LENGTH) refuseFile('IMPORT_ENDLESS_ROW', { row: rowCount + 1 });
    const isCut = start + length < text.length;
    const parser = new Papa.Parser({ delimiter, newline: '\n' });
    const slice = text.slice(start, start + length);
    const { data, errors, meta } = parser.parse(slice, 0, isCut) as Papa.ParseResult<string[]>;
    const broken = errors.find(({ row = 0 }) => row < data.length)?.row;
    if (broken !== undefined) {
      const place = { row: rowCount + broken + 1, column: data[broken]?.length };
      refuseFile('IMPORT_BROKEN_QUOTES', place);
    }
    yield* data;
    rowCount += data.length;
    start = isCut ? start + meta.cursor : text.length;
    length = data.length > 0 ? SLICE_LENGTH : length * 2;
  }
}

export async function readCsv(content: string): Promise<Grid> {
  const whole = content.replace(/\r\r\n|\r\n?/g, '\n');
  const text = whole.replace(SEPARATOR_LINE, '');
  const separator = SEPARATOR_LINE.exec(whole)?.[1] ?? guessSeparator(text);

  const tidied = closeUpQuotes(withoutEmptyEnd(text, separator), separator);

  const rows: Row[] = [];
  let number = 0;
  for await (const cells of paced(parseRows(tidied, separator))) {
    number += 1;
    if (number > MAX_ROWS) refuseFile('IMPORT_TOO_MANY_ROWS', {}, MAX_ROWS);
    if (cells.findLastIndex((cell) => cell.trim() !== '') >= MAX_COLUMNS) {
      refuseFile('IMPORT_TOO_MANY_COLUMNS', { row: number }, MAX_COLUMNS);
    }
    const row = toRow(cells.slice(0, MAX_COLUMNS).map(unguardFormula), number);
    if (row) rows.push(row);
  }
  return { rows };
}
