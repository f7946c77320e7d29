import { expect, test } from 'vitest';
import { readPdfText } from '../../../../tests/support/pdf';
import { pdfInput } from '../../../../tests/support/pdf-input';
import { renderFormulaPdf } from '../formula-pdf';

async function printed(comment: string) {
  const text = await readPdfText(renderFormulaPdf(pdfInput({ readyComment: `<${comment}>` })));
  return /<(.*)>/.exec(text)?.[1];
}

test.each([
  'Zażółć gęślą jaźń ĄĆĘŁŃÓŚŹŻ',
  'Größe, Äpfel, Öl und Übung „süß“',
  '¿Año? ¡Pingüino! áéíóú',
  'Příliš žluťoučký kůň úpěl ďábelské ódy ŘŮŤĎŇ',
  String.raw`(50% \ 2) {name} – 5 €`,
])('"%s" reads back unchanged', async (comment) => {
  expect(await printed(comment)).toBe(comment);
});

test.each([
  ['an emoji', 'before 😀 after', 'before � after'],
  ['joined emoji and flags', 'a 👩🏽‍⚕️ b 🇵🇱 c', 'a � b � c'],
  ['Chinese', 'before 面霜 after', 'before �� after'],
  ['line ends and tabs', 'one\r\ntwo\tthree\rfour', 'one two three four'],
  ['invisible characters', 'so\u00ADft\u0007 \u200Bskin', 'soft skin'],
  ['accents typed apart', 'z\u0307el', 'żel'],
  ['decorated letters', '𝐒𝐏𝐅 ５０', 'SPF 50'],
])('the line goes on after %s', async (_, comment, expected) => {
  expect(await printed(comment)).toBe(expected);
});

test('a sheet without a painter says so, if it has lost a character', async () => {
  const read = (readyComment: string) => readPdfText(renderFormulaPdf(pdfInput({ readyComment })));
  expect(await read('ليلى')).toContain('prints Latin, Greek and Cyrillic letters only');
  expect(await read('Λήδα,\nЛюба')).not.toContain('letters only');
});
