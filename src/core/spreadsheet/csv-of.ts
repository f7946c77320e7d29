import Papa from 'papaparse';
import type { Formats } from '../i18n/formats';

/** What a spreadsheet would run. A negative number is left a number. See `guardFormula` for `'`. */
const FORMULA = /^(?!-\d+([.,]\d+)?$)'*\s*[=+\-@]/;

/** A spreadsheet that expects the other separator would split such a cell, and run its second half. */
const hidesFormula = (cell: string): boolean => /[,;\t]\s*[=+\-@]/.test(cell);

/** Where the comma marks decimals, spreadsheets separate cells with a semicolon. */
export function csvOf(table: string[][], format: Formats): string {
  const delimiter = format.volume(1).includes(',') ? ';' : ',';
  return `\uFEFF${Papa.unparse(table, { delimiter, quotes: hidesFormula, escapeFormulae: FORMULA })}\r\n`;
}
