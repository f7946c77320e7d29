import Papa from 'papaparse';
import { toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { guardFormula } from '@/core/spreadsheet/formula-guard';
import type { Sheet } from '@/core/spreadsheet/grid';
import { mapPaced } from '@server/platform/pace';

/** Where the comma marks decimals, spreadsheets separate cells with a semicolon. */
function separatorOf(locale: LocaleKey): string {
  return (1.5).toLocaleString(toLanguageTag(locale)).includes(',') ? ';' : ',';
}

/** Quoting every separator keeps a name whole, whichever of them the reader splits on. */
const holdsSeparator = (value: unknown): boolean =>
  typeof value === 'string' && /[\t;|,]/.test(value);

export async function writeCsv(
  { rows }: Sheet,
  locale: LocaleKey,
): Promise<Uint8Array<ArrayBuffer>> {
  const options = { delimiter: separatorOf(locale), quotes: holdsSeparator };
  const lines = await mapPaced(rows, (row) => {
    const cells = row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell));
    return `${Papa.unparse([cells], options)}\r\n`;
  });
  return new TextEncoder().encode(`\uFEFF${lines.join('')}`);
}
