import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createFindings } from '../findings';
import { readFile } from './read-file';
import { writeCsv } from './write-csv';
import { writeXlsx } from './xlsx';

async function read(content: string | Uint8Array, locale = 'en_GB') {
  const { sheets } = await readFile(Buffer.from(content), { locale, findings: createFindings() });
  return sheets[0]?.rows.map(({ cells }) => cells);
}

const refusal = (fault: object) => ({ faults: [expect.objectContaining(fault)] });

describe('text', () => {
  const table = [
    ['Product', 'Acne, mild'],
    ['Żel', '2'],
  ];
  const utf16 = Buffer.from('Product\tAcne, mild\r\nŻel\t2', 'utf16le');

  test.each([
    ['pipes', 'Product|Acne, mild\nŻel|2'],
    ['a space before a quote', 'Product, "Acne, mild"\nŻel, 2'],
    ["Excel's separator line", 'sep=;\r\nProduct;Acne, mild\r\nŻel;2'],
    ['a million empty rows', `Product;Acne, mild\nŻel;2\n${';\n'.repeat(1e6)}`],
    ['old Mac line ends', 'Product;Acne, mild\rŻel;2\r'],
    ['mixed line ends and a DOS end mark', 'Product;Acne, mild\r\n\nŻel;2\n\x1A'],
    ['invisible characters', 'Product;\u00A0Acne, mild\nŻel\u200B;2'],
    ['UTF-16 without a mark', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
  ])('reads %s', async (_, content) => expect(await read(content)).toEqual(table));

  test('does not take decimal commas for separators', async () => {
    expect((await read('Scores, spring\nProduct;Acne, mild\nAloe;2,0'))?.[2]).toEqual([
      'Aloe',
      '2,0',
    ]);
  });

  test('keeps the letters that windows-1252 adds to Latin-1', async () => {
    expect(await read(Buffer.from('Cr\xE8me\x99;1', 'latin1'))).toEqual([['Crème™', '1']]);
  });

  test('reads quoted line breaks in a long file', async () => {
    const rows = Array.from({ length: 9000 }, (_, row) => [`Two\n"lines" ${row}`, '1']);
    expect(await read(await writeCsv({ name: '', rows }, 'en_GB'))).toEqual(rows);
  });

  test('names the cell whose quote is not closed', async () => {
    await expect(read('Product,Acne\nAloe,1\nBalm,"2\nClay,3')).rejects.toMatchObject(
      refusal({ translationKey: 'IMPORT_BROKEN_QUOTES', row: 3, column: 2 }),
    );
  });

  test.each([
    ['IMPORT_ENDLESS_ROW', '"'.repeat(9_000_001)],
    ['IMPORT_TOO_MANY_ROWS', `${'\n'.repeat(20_000)}Aloe,1`],
    ['IMPORT_TOO_MANY_COLUMNS', `${','.repeat(1024)}1`],
  ])('refuses with %s', async (translationKey, content) => {
    await expect(read(content)).rejects.toMatchObject(refusal({ translationKey }));
  });

  test('reads back any name that it wrote, and never writes a formula', async () => {
    const unit = fc.constantFrom(...`=+-@'",;|\t\n 1aż`.split(''));
    const name = fc.string({ unit, minLength: 1 }).filter((text) => text === text.trim());
    const property = fc.asyncProperty(
      fc.array(name, { minLength: 1 }),
      fc.constantFrom('en_GB', 'de_DE'),
      async (names, locale) => {
        const rows = [['Product Name', 'Acne'], ...names.map((each) => [each, -4])];
        const file = await writeCsv({ name: '', rows }, locale);
        expect(strFromU8(file)).not.toMatch(/\r\n"?[=+\-@]/);
        expect(await read(file)).toEqual(rows.map((row) => row.map(String)));
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

describe('XLSX', async () => {
  const rows = [
    ['Product Name', '@Acne'],
    ['=1+1', -4],
    ['_x0041_', 3],
  ];
  const file = await writeXlsx([{ name: 'Scores', rows }]);
  const SHEET = 'xl/worksheets/sheet1.xml';
  const xml = strFromU8(unzipSync(file)[SHEET] ?? new Uint8Array());
  const withSheet = (content: string) => zipSync({ ...unzipSync(file), [SHEET]: strToU8(content) });

  test('writes names as text and scores as numbers', async () => {
    expect(xml).not.toContain('<f>');
    expect(xml).toContain('<c r="B2"><v>-4</v></c>');
    expect(await read(file)).toEqual(rows.map((row) => row.map(String)));
  });

  test('reads a formula’s result, and an error as the text that it shows', async () => {
    const calculated = xml
      .replace('<c r="B2"><v>-4</v>', '<c r="B2" t="e"><f>NA()</f><v>#N/A</v>')
      .replace('<c r="B3"><v>3</v>', '<c r="B3"><f>0.3/0.1</f><v>2.9999999999999996</v>');
    expect((await read(withSheet(calculated)))?.map((row) => row[1])).toEqual([
      '@Acne',
      '#N/A',
      '3',
    ]);
  });

  test.each([
    ['IMPORT_TOO_MANY_COLUMNS', () => withSheet(xml.replace('r="B3"', 'r="XFD3"'))],
    ['IMPORT_TOO_MANY_ROWS', () => withSheet(xml.replace('r="B3"', 'r="B1048576"'))],
    [
      'IMPORT_TOO_LARGE_UNZIPPED',
      () => zipSync({ [SHEET]: new Uint8Array(101 * 2 ** 20) }, { level: 1 }),
    ],
    ['IMPORT_UNREADABLE', () => file.slice(0, 500)],
    ['IMPORT_UNREADABLE', () => zipSync({ 'notes.txt': strToU8('no workbook') })],
    ['IMPORT_UNREADABLE', () => Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex')],
  ])('refuses with %s', async (translationKey, make) => {
    await expect(read(make())).rejects.toMatchObject(refusal({ translationKey }));
  });
});
