import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPdfText } from '../../../../tests/support/pdf';
import { authorWith, pdfInput } from '../../../../tests/support/pdf-input';
import { renderFormulaPdf } from '../formula-pdf';

const png = readFileSync('public/icon-192.png');
const jpeg = readFileSync('tests/fixtures/logo.jpg');

const dataUrl = (type: string, bytes: Buffer) =>
  `data:image/${type};base64,${bytes.toString('base64')}`;
const render = (logo: string) => renderFormulaPdf({ ...pdfInput(), author: authorWith({ logo }) });
const hasImage = (pdf: Uint8Array) => Buffer.from(pdf).includes('/Subtype /Image');

function claimingSize(side: number) {
  const copy = Buffer.from(png);
  copy.writeUInt32BE(side, 16);
  copy.writeUInt32BE(side, 20);
  return copy;
}

test.each([
  ['PNG', dataUrl('png', png)],
  ['JPEG', dataUrl('jpeg', jpeg)],
  ['JPEG that is labelled PNG', dataUrl('png', jpeg)],
])('a %s logo is printed', (_, logo) => {
  expect(hasImage(render(logo))).toBe(true);
});

test.each([
  ['is empty', 'data:image/png;base64,'],
  ['is not base 64', 'data:image/png;base64,???'],
  ['is not a picture', dataUrl('png', Buffer.from('These are only words.'))],
  ['is a PNG cut short', dataUrl('png', png.subarray(0, 200))],
  ['is a JPEG cut short', dataUrl('jpeg', jpeg.subarray(0, -100))],
  ['is too large to unpack', dataUrl('png', claimingSize(5000))],
  ['is a file name', 'public/icon-192.png'],
])('a logo that %s is left out', async (_, logo) => {
  const pdf = render(logo);
  expect(hasImage(pdf)).toBe(false);
  expect(await readPdfText(pdf)).toMatch(/^Linden Salon/);
});
