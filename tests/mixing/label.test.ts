import { describe, expect, test } from 'vitest';
import { MAX_INCI_LENGTH } from '@/core/domain/catalogue/usage-data';
import { CLIENT_LIMITS } from '@/core/domain/client/client';
import { batchContentOf, type BatchContent } from '@/core/domain/jar/batch';
import { DEFAULT_LABEL_CHOICES, type LabelPaper } from '@/core/domain/jar/label-choices';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { layOutLabel, renderLabelPdf, type LabelPdfInput } from '@/core/pdf/label-pdf';
import { PAGE } from '@/core/pdf/layout/theme';
import { salonOf } from '@/core/pdf/salon';
import { batchOf } from '@/features/mixing/batch-of';
import { planMixing } from '@/features/mixing/plan';
import { longestConsultation } from '../support/longest-consultation';
import { readPdfPages, readPdfPageSize, readPdfTextBoxes } from '../support/pdf';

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
  const batch = { ...batchContentOf(mixed), ...identity, ...changes };
  const responsible = { ...salonOf(visit.author), logo: null };
  return { ...visit, paper, choices: DEFAULT_LABEL_CHOICES, responsible, batch };
}

const squeezed = (text: string) => text.replace(/\s/g, '');

/** Checks that all the text lies within its paper's margins, and returns it without the cards' heads. */
async function readWhole(input: LabelPdfInput): Promise<string> {
  const pdf = renderLabelPdf(input);
  const { pieces } = layOutLabel(input);
  const boxes = await readPdfTextBoxes(pdf);
  const strays = boxes.filter(({ left, right, baseline, page }) => {
    const { width, height } = input.paper === 'A4' ? PAGE : (pieces[page] ?? PAGE);
    return left < 2.9 || right > width - 2.9 || baseline < 3 || baseline > height - 2.5;
  });
  expect(strays).toEqual([]);
  const text = boxes.map((box) => box.text).filter((run) => !/260928-\S+ · /.test(run));
  return squeezed(text.join(''));
}

const lotion = { productId: 1, role: 'BASE', name: 'Lotion', volume: 30, lot: '' } as const;
const SHORT = {
  components: [{ ...lotion, inci: 'Aqua, Glycerin' }],
  ingredients: ['Aqua', 'Glycerin'],
  precautions: ['Keep it cool'],
  productFunction: 'Night cream',
  useBy: '2026-11-27',
};
const LINDEN = { name: 'Linden Salon', address: ['12 Linden Lane', 'Kraków'], logo: null };
const LOGO =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('a label says all that Article 19 asks for, and is as long as that takes', async () => {
  const people = { client: { name: 'Zofia Lis' }, responsible: LINDEN };
  const pdf = renderLabelPdf({ ...labelInput('en_GB', 'ROLL', SHORT), ...people });
  expect(await readPdfPages(pdf)).toEqual([
    'Zofia Lis Night cream Best used before the end of 27 November 2026 30.0 ml ' +
      'Batch 260928-Y06W-NZJX · Formula code 1DQQ-R7JX Mixed on 28 September 2026 ' +
      'Precautions Keep it cool. Ingredients Aqua, Glycerin Linden Salon · 12 Linden Lane · Kraków',
  ]);
  const [short, long] = await Promise.all(
    [pdf, renderLabelPdf(labelInput('en_GB', 'ROLL'))].map(readPdfPageSize),
  );
  expect([short.width, long.width]).toEqual([62, 62]);
  expect(short.height).toBeLessThan(long.height);
  expect(await readWhole(labelInput('de_DE', 'ROLL'))).toContain('Mindestenshaltbarbis');
});

test('what is not known is said, or left to be written in', async () => {
  const components = [{ ...lotion, inci: '' }];
  const changes = { components, ingredients: undefined, precautions: [], useBy: null };
  const input = { ...labelInput('en_GB', 'ROLL', changes), client: undefined };
  expect(await readPdfPages(renderLabelPdf({ ...input, responsible: undefined }))).toEqual([
    expect.stringMatching(/^Personal skin-care cream.* end of _+ .*Ingredients Lotion: ask us/),
  ]);
});

test('a 15 ml jar gets a small label that points to its card, and the card names the batch', async () => {
  const input = labelInput('en_GB', 'ROLL', { components: [{ ...lotion, volume: 15, inci: '' }] });
  const pdf = renderLabelPdf(input);
  const [label, ...cards] = await readPdfPages(pdf);
  expect((await readPdfPageSize(pdf)).height).toBeLessThanOrEqual(30);
  expect(label).toMatch(/See the card: .*Ingredients/);
  expect(cards).toEqual([expect.stringContaining('Batch 260928-Y06W-NZJX · Card 1 of 1')]);
  expect(layOutLabel({ ...input, choices: { size: 'FULL', hasLogo: true } }).onCard).toEqual([]);
});

test('as the precautions grow, the logo gives way first, and then the client’s name', () => {
  const client = { name: 'Zofia Lis '.repeat(12) };
  const stages = Array.from({ length: 45 }, (_, lines) => {
    const precautions = [
      `${'Keep the jar tightly closed, cool and out of the light. '.repeat(lines)}Go.`,
    ];
    const input = labelInput('en_GB', 'ROLL', { ...SHORT, precautions });
    const layout = layOutLabel({ ...input, client, responsible: { ...LINDEN, logo: LOGO } });
    const lost = ['PDF_PRECAUTIONS', 'PDF_CLIENT_NAME'] as const;
    return lost.find((part) => layout.onCard.includes(part)) ?? layout.lacksRoomForLogo;
  });
  expect([...new Set(stages)]).toEqual([false, true, 'PDF_CLIENT_NAME', 'PDF_PRECAUTIONS']);
});

describe.each(['ROLL', 'A4'] as const)('on %s', (paper) => {
  test.each(SHIPPED_LOCALES)('nothing is cut off, with the longest names in %s', async (locale) => {
    for (const size of ['FULL', 'SMALL'] as const) {
      const input = labelInput(locale, paper);
      const { batch, client, responsible } = input;
      const text = await readWhole({ ...input, choices: { size, hasLogo: true } });
      expect(batch.precautions).not.toEqual([]);
      for (const words of [
        client?.name,
        responsible?.name,
        responsible?.address.at(-1),
        ...batch.precautions,
        batch.ingredients?.join(', '),
      ]) {
        expect(text).toContain(squeezed(words ?? '?'));
      }
      expect(text).not.toMatch(/!!!|\uFFFD/);
    }
  });

  test('nothing is cut off at the limits of every field', async () => {
    const components = Array.from({ length: 5 }, () => ({
      ...lotion,
      inci: 'Ж'.repeat(MAX_INCI_LENGTH),
    }));
    const text = await readWhole({
      ...labelInput('de_DE', paper, { components, ingredients: undefined }),
      client: { name: 'Щ'.repeat(CLIENT_LIMITS.name) },
      responsible: { ...LINDEN, address: ['Ю'.repeat(600)] },
    });
    expect(['Ж', 'Щ', 'Ю'].map((letter) => text.split(letter).length - 1)).toEqual([
      5 * MAX_INCI_LENGTH,
      CLIENT_LIMITS.name,
      600,
    ]);
  });
});
