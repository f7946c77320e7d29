// The XLSX libraries work in long synchronous runs, and a small file can unpack to a huge one, so
// they get a thread with its own memory limit. Node starts this file as it is, in the tests too:
// it is JavaScript, and imports only packages.
import { parentPort, workerData } from 'node:worker_threads';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** @import { ReadJob, ReadOutcome, WriteJob } from './xlsx' */
/** @import { CellValue } from './grid' */

const FILLED_CELL = /<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;
const ERROR_CELL = /(<(?:\w+:)?c\s(?:[^<>]*\s)?t=["'])e(?=["'])/g;
const VALUED_CELL =
  /(<(?:\w+:)?c\s[^<>]*)(?<!\/)>(\s*(?:<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?\s*)?<(?:\w+:)?v>)([^<]+)/g;
const BUILT_IN_PERCENT_FORMATS = ['9', '10'];

/** @param {string} letters */
const columnNumber = (letters) =>
  letters.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader fills the rectangle up to the farthest cell, so that is measured first.
 * @param {string} xml */
function reachOf(xml) {
  const reach = { rows: 0, columns: 0 };
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    reach.rows = Math.max(reach.rows, Number(row));
    reach.columns = Math.max(reach.columns, columnNumber(letters));
  }
  return reach;
}

/** @param {unknown} value */
function toText(value) {
  // A formula's 3 may be stored as 2.9999999999999996.
  if (typeof value === 'number') return String(Number(value.toPrecision(14)));
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE';
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

/** @param {string} tag
 * @param {string} name */
const attributeOf = (tag, name) => new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2];

/** The indexes of the cell styles that show a number as a percentage.
 * @param {string} xml */
function percentStylesOf(xml) {
  const custom = (xml.match(/<(?:\w+:)?numFmt\s[^<>]*/g) ?? [])
    .filter((tag) =>
      attributeOf(tag, 'formatCode')
        ?.replace(/&quot;.*?&quot;|\\./g, '')
        .includes('%'),
    )
    .map((tag) => attributeOf(tag, 'numFmtId'));
  const formats = new Set([...BUILT_IN_PERCENT_FORMATS, ...custom]);
  const styles = xml.split('cellXfs')[1]?.match(/<(?:\w+:)?xf\b[^<>]*/g) ?? [];
  return new Set(
    styles.flatMap((tag, index) => (formats.has(attributeOf(tag, 'numFmtId')) ? [index] : [])),
  );
}

/** A typed 2% is stored as 0.02, which would pass for a strength a hundred times too low.
 * @param {string} xml
 * @param {Set<number>} styles */
function spellPercentages(xml, styles) {
  if (styles.size === 0) return xml;
  /** @type {(cell: string, tag: string, between: string, value: string) => string} */
  const spell = (cell, tag, between, value) => {
    const isNumber = (attributeOf(tag, 't') ?? 'n') === 'n';
    if (!isNumber || !styles.has(Number(attributeOf(tag, 's') ?? 0))) return cell;
    return `${tag.replace(/\st=["']n["']/, '')} t="str">${between}${toText(Number(value) * 100)}%`;
  };
  return xml.replace(VALUED_CELL, spell);
}

/** @param {ReadJob} job
 * @returns {Promise<ReadOutcome>} */
async function read({ bytes, limits }) {
  let unzipped = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      unzipped += Math.max(size, originalSize);
      return false;
    },
  });
  if (unzipped > limits.bytes) return { exceeded: 'bytes' };

  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const percentStyles = percentStylesOf(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    const reach = reachOf(xml);
    if (reach.rows > limits.rows) return { exceeded: 'rows' };
    if (reach.columns > limits.columns) return { exceeded: 'columns' };
    if (reach.rows === 0) continue;
    // The reader would pass #N/A off as an empty cell. As text, it is reported.
    parts[name] = strToU8(spellPercentages(xml.replace(ERROR_CELL, '$1str'), percentStyles));
  }

  const { default: readXlsxFile } = await import('read-excel-file/universal');
  const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
  return {
    sheets: sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => JSON.stringify(row.map(toText))),
    })),
  };
}

/** The text format keeps `=1+1` a text even after somebody edits its cell.
 * @param {CellValue} value */
function toCell(value) {
  if (typeof value !== 'string') return value;
  // The format reads _x0041_ as an escape for "A".
  const text = value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return { value: text, type: String, ...(/^[=+\-@]/.test(value) && { format: '@' }) };
}

/** @param {CellValue[][]} rows
 * @param {number} column */
function widthOf(rows, column) {
  const lengths = rows.slice(0, 100).map((row) => String(row[column] ?? '').length);
  return Math.min(40, Math.max(6, ...lengths) + 2);
}

/** @param {WriteJob} job */
async function write({ sheets }) {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const laidOut = sheets.map(({ name, rows: packed }) => {
    /** @type {CellValue[][]} */
    const rows = JSON.parse(`[${packed.join()}]`); // oxlint-disable-line typescript/no-unsafe-assignment
    const [headings = [], ...body] = rows;
    const bold = headings.map((heading) => ({
      .../** @type {object} */ (toCell(String(heading))),
      fontWeight: /** @type {const} */ ('bold'),
    }));
    return {
      sheet: name,
      data: [bold, ...body.map((row) => row.map(toCell))],
      columns: headings.map((_, column) => ({ width: widthOf(rows, column) })),
      stickyRowsCount: 1,
      stickyColumnsCount: headings[0] === 'Id' ? 2 : 1,
    };
  });
  return writeXlsxFile(laidOut).toBuffer();
}

/** @type {ReadJob | WriteJob} */
const job = workerData; // oxlint-disable-line typescript/no-unsafe-assignment
parentPort?.postMessage(
  job.task === 'write' ? await write(job) : await read(job).catch(() => ({ unreadable: true })),
);
