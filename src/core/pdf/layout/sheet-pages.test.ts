import { expect, test } from 'vitest';
import { MAX_COMMENT_LENGTH, MAX_LINES } from '@/core/domain/formula/formula';
import { readPdfPages, readPdfText, readPdfTextBoxes } from '../../../../tests/support/pdf';
import { authorWith, IDS, pdfInput } from '../../../../tests/support/pdf-input';
import { renderFormulaPdf } from '../formula-pdf';
import { BODY, rightOf } from './theme';

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `w${index}`);

async function expectWithinMargins(pdf: Uint8Array) {
  const boxes = await readPdfTextBoxes(pdf);
  const strays = boxes.filter(({ text, left, right, baseline }) => {
    const isFooter = /^(Formula|Page) \d/.test(text);
    const isOutside = left < BODY.left - 0.1 || right > rightOf(BODY) + 0.1;
    return text.trim() !== '' && (isOutside || (baseline > BODY.bottom && !isFooter));
  });
  expect(strays).toEqual([]);
}

test('a long comment keeps every word, in order, on numbered pages', async () => {
  const words = numbered(1000);
  const pdf = renderFormulaPdf(pdfInput({ washComment: words.join(' ') }));
  const pages = await readPdfPages(pdf);
  expect(pages.join(' ').match(/w\d+/g)).toEqual(words);
  expect(pages.map((page) => /Page \d+ of \d+$/.exec(page)?.[0])).toEqual([
    'Page 1 of 2',
    'Page 2 of 2',
  ]);
  await expectWithinMargins(pdf);
});

test('unbroken words wrap inside the margins', async () => {
  const input = pdfInput({ readyComment: 'Ж'.repeat(MAX_COMMENT_LENGTH) });
  const author = { ...authorWith({ companyName: 'W'.repeat(200) }), surname: 'M'.repeat(200) };
  const pdf = renderFormulaPdf({ ...input, author });
  expect((await readPdfText(pdf)).match(/Ж/g)).toHaveLength(MAX_COMMENT_LENGTH);
  await expectWithinMargins(pdf);
});

test('a comment of a thousand lines runs on, and loses no word', async () => {
  const words = numbered(1000);
  const pages = await readPdfPages(renderFormulaPdf(pdfInput({ washComment: words.join('\n') })));
  expect(pages.join(' ').match(/w\d+/g)).toEqual(words);
  expect(pages.length).toBeLessThan(5);
});

test('the longest lists are printed whole', async () => {
  const lines = (productId: number) =>
    Array.from({ length: MAX_LINES }, () => ({ productId, volume: 1000 }));
  const pdf = renderFormulaPdf(
    pdfInput({
      specialMixedProducts: { activeProducts: lines(IDS.retinol) },
      washProducts: lines(IDS.milk),
    }),
  );
  const text = await readPdfText(pdf);
  expect(text.match(/Retinol Active 1000.0 ml About Retinol. May not suit/g)).toHaveLength(
    MAX_LINES,
  );
  expect(text.match(/About Gentle milk/g)).toHaveLength(MAX_LINES);
  expect(text).toContain('Total 200000.0 ml');
  await expectWithinMargins(pdf);
});

test('no heading ends a page, wherever the break falls', async () => {
  const openings = new Set<string>();
  for (let lines = 11; lines <= 44; lines++) {
    const specialMixedProducts = { comment: numbered(lines).join('\n') };
    const pages = await readPdfPages(renderFormulaPdf(pdfInput({ specialMixedProducts })));
    for (const page of pages) expect(page).not.toMatch(/(Cleansing|Care|Our advice) Formula 17/);
    openings.add(pages[1]?.split(' ')[0] ?? '');
  }
  expect([...openings]).toEqual(expect.arrayContaining(['Cleansing', 'Care', 'Our']));
});
