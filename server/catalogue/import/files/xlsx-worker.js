// The XLSX libraries work in long synchronous runs, and a small file can unpack to a huge one, so
// they get a thread with its own memory limit. Node starts this file as it is, in the tests too:
// it is JavaScript, and imports no TypeScript.
import { parentPort, workerData } from 'node:worker_threads';
// oxlint-disable-next-line no-restricted-imports -- Node knows no alias.
import { readXlsxCells } from '../../../../src/core/spreadsheet/xlsx-cells.js';

/** @import { CellValue, Sheet } from '@/core/spreadsheet/grid' */
/** @import { Job, SentSheet } from './xlsx' */

/** The text format keeps `=1+1` a text even after somebody edits its cell.
 * @param {CellValue} value */
function toCell(value) {
  if (typeof value !== 'string') return value;
  // The format reads _x0041_ as an escape for "A".
  const text = value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return { value: text, type: String, ...(/^[=+\-@]/.test(value) && { format: '@' }) };
}

/** @param {CellValue} value */
const toProseCell = (value) => ({
  .../** @type {object} */ (toCell(String(value))),
  format: '@',
  wrap: true,
  alignVertical: /** @type {const} */ ('top'),
});

/** @param {Sheet['rows']} rows
 * @param {number} column */
function widthOf(rows, column) {
  const lengths = rows.slice(0, 100).map((row) => String(row[column] ?? '').length);
  return Math.min(rows[0]?.length === 2 ? 120 : 40, Math.max(6, ...lengths) + 2);
}

/** @param {SentSheet[]} sheets */
async function write(sheets) {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const laidOut = sheets.map(({ name, rows: texts, wraps }) => {
    /** @type {Sheet['rows']} */
    const rows = JSON.parse(`[${texts.join()}]`); // oxlint-disable-line typescript/no-unsafe-assignment
    const [headings = [], ...body] = rows;
    const bold = headings.map((heading) => ({
      .../** @type {object} */ (toCell(String(heading))),
      fontWeight: /** @type {const} */ ('bold'),
    }));
    return {
      sheet: name,
      data: [
        bold,
        ...body.map((row) => row.map((value) => (wraps ? toProseCell(value) : toCell(value)))),
      ],
      columns: headings.map((_, column) => ({
        width: Math.max(wraps ? 40 : 0, widthOf(rows, column)),
      })),
      stickyRowsCount: 1,
      stickyColumnsCount: headings[0] === 'Id' ? 2 : 1,
    };
  });
  return writeXlsxFile(laidOut).toBuffer();
}

/** @type {Job} */
const job = workerData; // oxlint-disable-line typescript/no-unsafe-assignment
parentPort?.postMessage(
  await ('sheets' in job ? write(job.sheets) : readXlsxCells(job.bytes, job.limits)),
);
