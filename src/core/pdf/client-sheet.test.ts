import { expect, test } from 'vitest';
import { productIdsOf } from '@/core/domain/formula/formula';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { describeWarning } from '@/core/i18n/describe-warning';
import { longestConsultation } from '../../../tests/support/longest-consultation';
import { readPdfInfo, readPdfText, readPdfTextBoxes } from '../../../tests/support/pdf';
import { pdfInput } from '../../../tests/support/pdf-input';
import { starterId } from '../../../tests/support/starter-catalogue';
import { renderFormulaPdf } from './formula-pdf';
import { BODY, PAGE, rightOf } from './layout/theme';

const squeezed = (text: string) => text.replace(/\s/g, '');

test.each(SHIPPED_LOCALES)('the longest names print whole, under 100 kB, in %s', async (locale) => {
  const input = longestConsultation(locale);
  const { formula, catalogue, translator, client } = input;
  const pdf = renderFormulaPdf(input);
  const text = squeezed(await readPdfText(pdf));

  expect(formula.acknowledgements).not.toEqual([]);
  for (const words of [
    client.name,
    ...productIdsOf(formula).map((id) => translator.nameOf(catalogue.products.get(id))),
    translator.t('PDF_AVOIDED', { product: '|' }).split('|').at(-1) ?? '',
    ...formula.acknowledgements
      .filter(({ kind }) => kind !== 'AVOIDED')
      .map((warning) => describeWarning(warning, input)),
    translator.t('PDF_SEE_DOCTOR', { conditions: '|' }).split('|').at(0) ?? '',
    translator.t('PDF_REVIEW'),
  ]) {
    expect(text).toContain(squeezed(words));
  }
  expect(text).not.toMatch(/!!!|\uFFFD/);
  const strays = (await readPdfTextBoxes(pdf)).filter(
    ({ left, right, baseline }) =>
      left < BODY.left - 0.1 || right > rightOf(BODY) + 0.1 || baseline > PAGE.height - 10,
  );
  expect(strays).toEqual([]);
  expect(pdf.length).toBeLessThan(100_000);
  expect(JSON.stringify(await readPdfInfo(pdf))).not.toContain('Małgorzata');
});

test('a cream with retinol is for the evening, and sunscreen ends the morning', async () => {
  const input = longestConsultation('en_GB');
  const line = (slug: string) => ({ productId: starterId.product(slug), volume: 1 });
  const sunscreen = [...input.catalogue.products.values()].filter(
    ({ usage }) => usage?.layer === 'SUNSCREEN',
  )[0];
  const { formula } = pdfInput({
    specialMixedProducts: {
      baseProducts: [line('light-cream-base')],
      activeProducts: [line('retinol')],
    },
    washProducts: [line('gentle-cleansing-milk')],
    readyProducts: [line(sunscreen?.nameKey ?? '')],
  });
  expect(await readPdfText(renderFormulaPdf({ ...input, formula }))).toContain(
    `Morning 1 Gentle cleansing milk 2 ${input.translator.nameOf(sunscreen)} ` +
      'Evening 1 Gentle cleansing milk 2 Your personal cream',
  );
  for (const showReadyProducts of [true, false]) {
    const options = { ...input.options, showReadyProducts };
    const text = await readPdfText(renderFormulaPdf({ ...input, formula, options }));
    expect(text.includes('A sunscreen is needed')).toBe(!showReadyProducts);
  }
});

test('no switch hides the warnings, the doctor or the review', async () => {
  const options = {
    showCompanyData: false,
    showReadyProducts: false,
    showSpecialMixedProducts: false,
    showVolume: false,
    showWashProducts: false,
  };
  const text = await readPdfText(renderFormulaPdf({ ...longestConsultation('en_GB'), options }));
  expect(text).toMatch(/Please note .*Its limit is .*see a doctor .*review by 30 March 2026/);
  expect(text).not.toContain('Morning');
});

test("a colleague's formula is not signed by whoever prints it", async () => {
  const text = await readPdfText(renderFormulaPdf({ ...pdfInput(), isByColleague: true }));
  expect(text).toContain('Linden Salon');
  expect(text).not.toContain('Anna Nowak');
});

test('a ready product gets no label, so the sheet has its precautions', async () => {
  const readyProducts = [{ productId: starterId.product('pore-refining-toner'), volume: 0 }];
  const input = { ...longestConsultation('en_GB'), formula: pdfInput({ readyProducts }).formula };
  expect(await readPdfText(renderFormulaPdf(input))).toContain('For the face only.');
});

test('a formula’s sheet has the precautions of its cream', async () => {
  const line = (slug: string) => ({ productId: starterId.product(slug), volume: 1 });
  const { formula } = pdfInput({
    specialMixedProducts: {
      baseProducts: [line('light-cream-base')],
      activeProducts: [line('kojic-acid')],
    },
  });
  const text = await readPdfText(renderFormulaPdf({ ...longestConsultation('en_GB'), formula }));
  expect(text).toMatch(/Your personal cream: For external use only.*For the face only\./);
});
