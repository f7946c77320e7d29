import { describe, expect, test } from 'vitest';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { readPdfInfo, readPdfText } from '../../../tests/support/pdf';
import {
  authorWith,
  CONDITION_IDS,
  IDS,
  pdfInput,
  translatorFor,
} from '../../../tests/support/pdf-input';
import { renderFormulaPdf, type FormulaPdfInput } from './formula-pdf';

const textOf = (input: FormulaPdfInput) => readPdfText(renderFormulaPdf(input));

describe('a usual sheet', () => {
  test('reads from top to bottom', async () => {
    expect(await textOf(pdfInput())).toBe(
      [
        'Linden Salon 12 Linden Lane · Kraków 555 0100 · salon@example.com',
        'Your skin-care formula',
        'Date 2 March 2026 Formula code 1DQQ-R7JX Formula number 17 Prepared by Anna Nowak',
        'Your skin Wrinkles High priority Dry skin Low priority',
        'Your personal cream Light emulsion Base 44.0 ml About Light emulsion.',
        'Retinol Active 1.5 ml About Retinol. May not suit: Dry skin',
        'Total 45.5 ml Our advice Keep it cool.',
        'Cleansing Gentle milk About Gentle milk. Rinse well. Our advice Twice a day.',
        'Care Sunscreen 30.0 ml About Sunscreen. Our advice Every morning.',
        'Your routine Morning 1 Gentle milk 2 Sunscreen 3 Your personal cream',
        'Evening 1 Gentle milk 2 Sunscreen 3 Your personal cream',
        'How much cream A pea-sized amount for the face, in a thin layer',
        'Come back for a review by 30 March 2026',
        'Formula 17 Page 1 of 1',
      ].join(' '),
    );
  });

  test('is under 100 kB, and the same bytes every time', () => {
    const pdf = renderFormulaPdf(pdfInput());
    expect(pdf.length).toBeLessThan(100_000);
    expect(renderFormulaPdf(pdfInput())).toEqual(pdf);
  });

  test.each(SHIPPED_LOCALES)('has every text and letter in %s', async (locale) => {
    const input = { ...pdfInput(), translator: translatorFor(locale) };
    const pdf = renderFormulaPdf(input);
    expect(await readPdfText(pdf)).not.toMatch(/!!!|\uFFFD/);
    expect(await readPdfInfo(pdf)).toMatchObject({
      Title: input.translator.t('FORMULA_NUMBERED', { number: 17 }),
      Language: locale.slice(0, 2),
    });
  });

  test('writes volumes and dates as the locale does', async () => {
    const text = await textOf({ ...pdfInput(), translator: translatorFor('de_DE') });
    expect(text).toContain('Gesamt 45,5 ml');
    expect(text).toContain('2. März 2026');
  });
});

test.each([
  ['showCompanyData', ['Linden', 'salon@example.com', 'Anna Nowak']],
  ['showSpecialMixedProducts', ['personal cream', 'Retinol', 'Keep it cool']],
  ['showVolume', ['44.0', '30.0', 'Total']],
  ['showWashProducts', ['Cleansing', 'Gentle milk', 'Twice a day']],
  ['showReadyProducts', ['Care', 'Sunscreen', 'Every morning']],
])('%s, switched off, hides its own part', async (option, hidden) => {
  const input = pdfInput();
  const text = await textOf({ ...input, options: { ...input.options, [option]: false } });
  for (const words of hidden) expect(text).not.toContain(words);
  for (const words of ['Linden', 'Retinol', 'Gentle milk', 'Sunscreen']) {
    expect(text.includes(words)).toBe(!hidden.includes(words));
  }
});

test('a formula without a number goes by its reference', async () => {
  const input = pdfInput();
  const text = await textOf({ ...input, formula: { ...input.formula, id: null } });
  expect(text).toContain('Formula 1DQQ-R7JX');
  expect(text).not.toContain('Formula number');
});

test("the account's company stands in for a missing PDF company name", async () => {
  const text = await textOf({ ...pdfInput(), author: authorWith({ companyName: ' ' }) });
  expect(text).toMatch(/^Nowak Ltd/);
});

test('an empty formula by an unknown author prints no empty headings', async () => {
  const input = pdfInput({
    skinIndicatorWithPriorityDtos: [],
    specialMixedProducts: {},
    washProducts: [],
    washComment: ' \n',
    readyProducts: [],
    readyComment: '',
  });
  expect(await textOf({ ...input, author: undefined })).toBe(
    'Your skin-care formula Date 2 March 2026 Formula code 1DQQ-R7JX Formula number 17 Formula 17 Page 1 of 1',
  );
});

test('a jar that holds nothing yet is left out', async () => {
  const input = pdfInput({ specialMixedProducts: { baseProducts: [{ productId: IDS.base }] } });
  expect(await textOf(input)).not.toMatch(/Total|Light emulsion/);
});

test('retired, unoffered and unknown entries are named, with a warning', async () => {
  const text = await textOf(
    pdfInput({
      skinIndicatorWithPriorityDtos: [{ skinIndicatorId: CONDITION_IDS.retired }],
      readyProducts: [{ productId: IDS.retired }, { productId: IDS.unoffered }, { productId: 99 }],
    }),
  );
  expect(text).toContain('Freckles Medium priority No longer listed');
  expect(text).toContain(
    'Please note Old balm: This product has been withdrawn. Ask us before you use it.',
  );
  expect(text).toContain('Rare oil. Not available from us at present. Unknown entry');
  expect(text).not.toContain('May not suit');
});

test('illustrative scores are declared', async () => {
  const input = pdfInput();
  const text = await textOf({ ...input, catalogue: { ...input.catalogue, illustrative: true } });
  expect(text).toContain('example scores made by an AI model');
});

test.each(['0001-01-01T00:00:00.000Z', '2999-12-31T00:00:00.000Z'])(
  'a device clock that reads %s does not stop the sheet',
  async (modifiedDate) => {
    const input = pdfInput();
    const formula = { ...input.formula, modifiedDate };
    expect(await textOf({ ...input, formula })).toContain('Page 1 of 1');
  },
);
