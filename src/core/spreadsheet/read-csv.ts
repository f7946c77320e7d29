import Papa from 'papaparse';
import { SEPARATORS, type Separator } from './dialect';
import { unguardFormula } from './formula-guard';
import { MAX_COLUMNS, MAX_ROWS, toRow, UnreadableFile, type Grid } from './grid';

const MARKS = { tab: '\t', semicolon: ';', pipe: '|', comma: ',' };

const SAMPLE_LENGTH = 64 * 1024;
const MAX_LINE_LENGTH = 512 * 1024;

/** Excel's own way to name the separator. It does not show this line as a row. */
const SEPARATOR_LINE = /^"?sep=([\t;|,])"?.*\n/i;

/**
 * The separator that stands in the most lines, outside quotes and decimal numbers. Papa's own guess
 * wants rows of one width, so a title above the headings makes it split at decimal commas.
 */
function likelySeparator(text: string): Separator {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"|(?<=\d),(?=\d)/g, '');
  const counts = SEPARATORS.map(
    (name) => sample.split('\n').filter((line) => line.includes(MARKS[name])).length,
  );
  return SEPARATORS[counts.indexOf(Math.max(1, ...counts))] ?? 'comma';
}

/** People type `a, "b, c"`, where a parser expects the quote right after the separator. */
const closeUpQuotes = (text: string, mark: string): string =>
  text.replace(new RegExp(`(^|[${mark}]) *("[^"]*(?:""[^"]*){0,999}")`, 'gm'), '$1$2');

/** A spreadsheet writes out every row that was ever formatted, and DOS ends a file with Ctrl+Z. */
function withoutEmptyEnd(text: string, mark: string): string {
  const filler = `${mark} \n\x1A`;
  let end = text.length;
  while (end > 0 && filler.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

function parseRows(text: string, delimiter: string): string[][] {
  const endless = text.split('\n', MAX_ROWS).findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (endless >= 0) throw new UnreadableFile('IMPORT_ENDLESS_ROW', { row: endless + 1 });
  const options = { delimiter, newline: '\n', preview: MAX_ROWS + 1 } as const;
  const { data, errors } = Papa.parse<string[]>(closeUpQuotes(text, delimiter), options);
  const broken = errors[0]?.row;
  if (broken !== undefined) {
    const place = { row: broken + 1, column: data[broken]?.length };
    throw new UnreadableFile('IMPORT_BROKEN_QUOTES', place);
  }
  if (data.length > MAX_ROWS) throw new UnreadableFile('IMPORT_TOO_MANY_ROWS', {}, MAX_ROWS);
  return data;
}

export function readCsv(content: string, chosen?: Separator): { grid: Grid; separator: Separator } {
  const whole = content.replace(/\r\r\n|\r\n?/g, '\n');
  const text = whole.replace(SEPARATOR_LINE, '');
  const named = SEPARATOR_LINE.exec(whole)?.[1];
  const separator =
    chosen ?? SEPARATORS.find((name) => MARKS[name] === named) ?? likelySeparator(text);

  const mark = MARKS[separator];
  const rows = parseRows(withoutEmptyEnd(text, mark), mark).flatMap((cells, index) => {
    const row = toRow(cells.map(unguardFormula), index + 1);
    if (!row || row.cells.length <= MAX_COLUMNS) return row ?? [];
    throw new UnreadableFile('IMPORT_TOO_MANY_COLUMNS', { row: row.number }, MAX_COLUMNS);
  });
  return { grid: { rows }, separator };
}
