// The server runs this file as it is, in a thread of its own: it is JavaScript, and imports only
// packages.
import { unzipSync } from 'fflate';
import { readXlsx } from 'hucre/xlsx';

/** @import { Sheet } from 'hucre/xlsx' */
/** @import { XlsxLimits, XlsxOutcome } from './read-spreadsheet' */

/** A formula's 3 may be stored as 2.9999999999999996.
 * @param {number} number */
const rounded = (number) => String(Number(number.toPrecision(14)));

/** What a cell shows, as far as that changes its meaning: 2% is stored as 0.02, and 0041 as 41.
 * @param {unknown} value */
function toText(value, format = '') {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE';
  if (typeof value === 'string' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'number') return '';
  if (format.replace(/".*?"|\\./g, '').includes('%')) return `${rounded(value * 100)}%`;
  return rounded(value).padStart(/^0+$/.test(format) && value > 0 ? format.length : 0, '0');
}

/** The reader pads every row to the farthest formatted cell, so empty ends are cut off.
 * @param {Sheet} sheet */
function textsOf({ rows, cells }) {
  const filled = rows.map((row) => row.slice(0, row.findLastIndex((value) => value !== null) + 1));
  return filled.map((row, y) =>
    row.map((value, x) => toText(value, cells?.get(`${y},${x}`)?.style?.numFmt)),
  );
}

/** For each row, the formats of its numbers by column.
 * @param {Sheet} sheet
 * @param {string[][]} texts */
function formatsOf({ rows, cells }, texts) {
  return texts.map((row, y) => {
    /** @type {Record<number, string>} */
    const formats = {};
    for (const x of row.keys()) {
      const format = typeof rows[y]?.[x] === 'number' && cells?.get(`${y},${x}`)?.style?.numFmt;
      // Excel allows no longer one.
      if (format && format.length <= 255) formats[x] = format;
    }
    return formats;
  });
}

/** A merged cell counts for each cell that it covers. A title that is alone in its row is not
 * spread, and neither is anything into a column that only lends its width.
 * @param {string[][]} rows
 * @param {Record<number, string>[]} formats
 * @param {Sheet['merges']} merges */
function spreadMerged(rows, formats, merges = []) {
  const usedColumns = new Set(rows.flatMap((row) => row.flatMap((text, x) => (text ? x : []))));
  const isAlone = rows.map((row) => row.filter(Boolean).length === 1);
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const text = rows[startRow]?.[startCol];
    if (!text || (isAlone[startRow] && endCol > startCol)) continue;
    const columns = [...usedColumns].filter((x) => x >= startCol && x <= endCol);
    for (const row of rows.slice(startRow, endRow + 1)) for (const x of columns) row[x] = text;
    const format = formats[startRow]?.[startCol];
    if (!format) continue;
    for (const row of formats.slice(startRow, endRow + 1)) for (const x of columns) row[x] = format;
  }
  return rows.map((row) => Array.from(row, (text) => text ?? ''));
}

/** @param {Uint8Array} bytes */
function unzippedSize(bytes) {
  let total = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      total += Math.max(size, originalSize);
      return false;
    },
  });
  return total;
}

/** @param {Uint8Array} bytes
 * @param {XlsxLimits} limits
 * @returns {Promise<XlsxOutcome>} */
export async function readXlsxCells(bytes, limits) {
  try {
    if (unzippedSize(bytes) > limits.bytes) return { refused: 'bytes' };
    const sheets = [];
    for (const sheet of (await readXlsx(bytes, { readStyles: true })).sheets) {
      const texts = textsOf(sheet);
      const rows = texts.slice(0, texts.findLastIndex((row) => row.some(Boolean)) + 1);
      if (rows.length > limits.rows) return { refused: 'rows' };
      if (rows.some(({ length }) => length > limits.columns)) return { refused: 'columns' };
      const formats = formatsOf(sheet, rows);
      sheets.push({ name: sheet.name, rows: spreadMerged(rows, formats, sheet.merges), formats });
    }
    return { sheets };
  } catch {
    return { refused: 'format' };
  }
}
