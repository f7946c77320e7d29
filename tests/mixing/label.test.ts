import { describe, expect, test } from 'vitest';
import { MAX_INCI_LENGTH } from '@/core/domain/catalogue/usage-data';
import { CLIENT_LIMITS } from '@/core/domain/client/client';
import { batchContentOf, type BatchContent } from '@/core/domain/jar/batch';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { renderLabelPdf, type LabelPdfInput } from '@/core/pdf/label-pdf';
import { PAPERS, type LabelPaper } from '@/core/pdf/layout/label-theme';
import { batchOf } from '@/features/mixing/batch-of';
import { planMixing } from '@/features/mixing/plan';
import { longestConsultation } from '../support/longest-consultation';
import { readPdfPages, readPdfPageSize, readPdfTextBoxes } from '../support/pdf';
import { authorWith } from '../support/pdf-input';

function labelInput(
  locale: (typeof SHIPPED_LOCALES)[number],
  paper: LabelPaper,
  changes: Partial<BatchContent> = {},
): LabelPdfInput {
  const visit = longestConsultation(locale);
  const circumstances = { formulaUuid: visit.formula.uuid, mixedOn: '2026-09-28', lots: {} };
  const mixed = batchOf(planMixing(visit.formula, visit), { ...visit, ...circumstances });
  const identity = {
    uuid: 'f00dcafe-5d0a-4a53-9a55-0c3f1f6f2a10',
    createdDate: '2026-09-28T10:00:00.000Z',
  };
  return { ...visit, paper, batch: { ...batchContentOf(mixed), ...identity, ...changes } };
}

const squeezed = (text: string) => text.replace(/\s/g, '');

/** Checks that all the text lies within a panel's margins, and returns it without the cards' heads. */
async function readWhole(input: LabelPdfInput): Promise<string> {
  const pdf = renderLabelPdf(input);
  const { label, card } = PAPERS[input.paper];
  const boxes = await readPdfTextBoxes(pdf);
  const strays = boxes.filter(({ left, right, baseline }) =>
    [label, card].every(
      (panel) =>
        left < panel.left + panel.margin - 0.1 ||
        right > panel.left + panel.width - panel.margin + 0.1 ||
        baseline > panel.top + panel.height - panel.margin,
    ),
  );
  expect(strays).toEqual([]);
  const text = boxes.map((box) => box.text).filter((run) => !/260928-\S+ · /.test(run));
  return squeezed(text.join(''));
}

const lotion = { productId: 1, role: 'BASE', name: 'Lotion', volume: 30, lot: '' } as const;
const SHORT = { components: [{ ...lotion, inci: 'Aqua' }], precautions: ['Keep it cool.'] };

test('a short label says everything on one piece of a 62 mm roll', async () => {
  const input = labelInput('en_GB', 'ROLL', { ...SHORT, useBy: '2026-11-27' });
  const pdf = renderLabelPdf({ ...input, client: { name: 'Zofia Lis' }, author: authorWith({}) });
  expect(await readPdfPageSize(pdf)).toEqual({ width: 62, height: 50 });
  expect(await readPdfPages(pdf)).toEqual([
    'Zofia Lis Use by 27 November 2026 Mixed on 28 September 2026 Batch 260928-Y06W-NZJX ' +
      'Content 30.0 ml · Formula code 1DQQ-R7JX Precautions Keep it cool. Ingredients Lotion: Aqua ' +
      'Linden Salon 12 Linden Lane · Kraków',
  ]);
});

test('what is not known is said, or left to be written in', async () => {
  const changes = { components: [{ ...lotion, inci: '' }], precautions: [], useBy: null };
  const input = { ...labelInput('en_GB', 'ROLL', changes), client: undefined, author: undefined };
  expect(await readPdfPages(renderLabelPdf(input))).toEqual([
    expect.stringMatching(/^Your personal cream Use by _+ .*R7JX Ingredients Lotion: ask us/),
  ]);
});

test('the label points to the card, and the card names its batch', async () => {
  const [label, ...cards] = await readPdfPages(renderLabelPdf(labelInput('en_GB', 'ROLL')));
  expect(label).toMatch(/See the card: .*Ingredients/);
  expect(cards).not.toEqual([]);
  cards.forEach((card, index) => {
    expect(card).toContain(`Batch 260928-Y06W-NZJX · Card ${index + 1} of ${cards.length}`);
  });
});

describe.each(['ROLL', 'A4'] as const)('on %s', (paper) => {
  test.each(SHIPPED_LOCALES)('nothing is cut off, with the longest names in %s', async (locale) => {
    const input = labelInput(locale, paper);
    const { batch, client, author } = input;
    const text = await readWhole(input);
    expect(batch.precautions).not.toEqual([]);
    for (const words of [
      client?.name,
      author?.pdfUserInfo.companyName,
      author?.pdfUserInfo.companyAddressLine3,
      ...batch.precautions,
      ...batch.components.map(({ name, inci }) => `${name}: ${inci}`),
    ]) {
      expect(text).toContain(squeezed(words ?? '?'));
    }
    expect(text).not.toMatch(/!!!|\uFFFD/);
  });

  test('nothing is cut off at the limits of every field', async () => {
    const components = Array.from({ length: 5 }, () => ({
      ...lotion,
      inci: 'Ж'.repeat(MAX_INCI_LENGTH),
    }));
    const text = await readWhole({
      ...labelInput('de_DE', paper, { components }),
      client: { name: 'Щ'.repeat(CLIENT_LIMITS.name) },
      author: authorWith({ companyAddressLine1: 'Ю'.repeat(600) }),
    });
    expect(['Ж', 'Щ', 'Ю'].map((letter) => text.split(letter).length - 1)).toEqual([
      5 * MAX_INCI_LENGTH,
      CLIENT_LIMITS.name,
      600,
    ]);
  });
});
