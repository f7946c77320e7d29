import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { UnreadableFile, type Grid } from '@/core/spreadsheet/grid';
import { headingKey, readHeadings } from '@/core/spreadsheet/headings';
import { readSpreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import { readXlsxInWorker as readXlsx, writeXlsx } from '@server/catalogue/import/files/xlsx';
import { ApiError, refuse } from '@server/platform/http/api-error';
import { requireLanguage, type ExportedUnit, type Unit } from './units';

/** Excel cuts a cell off there. */
const MAX_CELL_LENGTH = 32_767;

export function writeTextSheet(
  units: ExportedUnit[],
  locale: LocaleKey,
): Promise<Uint8Array<ArrayBuffer>> {
  const long = units.find(
    ({ source, target }) => Math.max(source.length, target.length) > MAX_CELL_LENGTH,
  );
  if (long) refuse('INVALID', 'ERROR_TEXT_TOO_LONG_FOR_CELL', { param: long.key });
  const headings = [
    'Key',
    `Source (${FINAL_FALLBACK})`,
    `Translation (${locale})`,
    'State',
    'Note',
    'Check',
  ];
  const rows = units.map(({ key, source, target, state, note, check }) => [
    key,
    source,
    target,
    state,
    note,
    check,
  ]);
  return writeXlsx([{ name: 'Texts', rows: [headings, ...rows], wraps: true }]);
}

/** `Translation (de_DE)` is the column `translation`. */
const nameOf = (heading: string): string => headingKey(heading.split('(')[0] ?? '');

function unitsIn(grid: Grid, locale: LocaleKey): Unit[] {
  const { columns = [], rows = [] } =
    readHeadings(grid, (cell) => ['key', 'translation'].includes(nameOf(cell))) ?? {};
  const [key, source, target, check] = ['key', 'source', 'translation', 'check'].map((name) =>
    columns.find(({ heading }) => nameOf(heading) === name),
  );
  if (!key || !target) return [];
  requireLanguage(/\((.+)\)/.exec(target.heading)?.[1], locale);
  return rows.map(({ cells }) => ({
    key: cells[key.index] ?? '',
    source: cells[source?.index ?? -1] ?? '',
    target: cells[target.index] ?? '',
    check: cells[check?.index ?? -1] ?? '',
  }));
}

export async function readTextSheet(bytes: Uint8Array, locale: LocaleKey): Promise<Unit[]> {
  const { sheets } = await readSpreadsheet(bytes, { locale, readXlsx }).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? new ApiError('INVALID', error.fault) : error;
  });
  return sheets.flatMap((grid) => unitsIn(grid, locale));
}
