import Papa from 'papaparse';
import type { Formats } from '../i18n/formats';

/** What a spreadsheet would run. A negative number is left a number. */
const FORMULA = /^(?!-\d+([.,]\d+)?$)\s*[=+\-@]/;

/** Where the comma marks decimals, spreadsheets separate cells with a semicolon. */
export function csvOf(table: string[][], format: Formats): string {
  const delimiter = format.volume(1).includes(',') ? ';' : ',';
  return `\uFEFF${Papa.unparse(table, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
