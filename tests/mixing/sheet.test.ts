import { expect, test } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import { batchContentOf } from '@/core/domain/jar/batch';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { applyProposal } from '@/core/domain/proposal/apply-proposal';
import { propose } from '@/core/domain/proposal/propose';
import { isSunscreen } from '@/core/domain/safety/sun';
import { renderFormulaPdf, renderJarSheetPdf } from '@/core/pdf/formula-pdf';
import { describeJarSheet, describeSheet } from '@/core/pdf/sheet-content';
import { batchOf } from '@/features/mixing/batch-of';
import { planMixing } from '@/features/mixing/plan';
import { longestConsultation } from '../support/longest-consultation';
import { readPdfText } from '../support/pdf';
import { starterCatalogue as catalogue, starterId } from '../support/starter-catalogue';

const RETINOL = starterId.product('retinol');
const client = { name: 'Zofia Wiśniewska', cautionIds: [], avoidedProductIds: [] };
const conditions = [...catalogue.indicators.keys()]
  .slice(0, 3)
  .map((skinIndicatorId) => ({ skinIndicatorId, priority: 'MEDIUM' as const }));

/** Three conditions and what is proposed for them, with retinol. */
function usual(locale = 'en_GB') {
  const input = longestConsultation(locale);
  const proposal = propose({ catalogue, conditions, jarVolume: 50, pinnedIds: [RETINOL] });
  const content = applyProposal(proposal)({
    ...emptyFormula(),
    skinIndicatorWithPriorityDtos: conditions,
  });
  const formula = { ...input.formula, ...content };
  const day = { formulaUuid: formula.uuid, mixedOn: '2026-04-10', lots: {} };
  const jar = batchContentOf(batchOf(planMixing(formula, { catalogue }), { ...input, ...day }));
  const batch = { ...jar, uuid: formula.uuid, createdDate: '2026-04-10T10:00:00Z' };
  return { ...input, client, formula, batch };
}

test.each(SHIPPED_LOCALES)('a usual consultation fits one page in %s', async (locale) => {
  const input = usual(locale);
  for (const pdf of [renderFormulaPdf(input), renderJarSheetPdf(input)]) {
    expect(await readPdfText(pdf)).toContain(input.translator.t('PDF_PAGE', { page: 1, pages: 1 }));
  }
});

test('retinol brings a sunscreen, or the sheet says that one is needed', () => {
  const input = usual();
  const care = input.formula.readyProducts.map(({ productId }) =>
    catalogue.products.get(productId),
  );
  expect(care.filter(isSunscreen)).toHaveLength(1);
  expect(describeSheet(input).notes.entries.join()).not.toContain('sunscreen');
  const bare = { ...input, formula: { ...input.formula, readyProducts: [] } };
  expect(describeSheet(bare).notes.entries.join()).toMatch(/sunscreen is needed.*Retinol/);
});

test('a jar’s sheet needs no catalogue, and counts its review from the mixing', () => {
  const input = usual();
  const sheet = describeJarSheet(input);
  const emptied = { products: new Map(), indicators: new Map(), illustrative: false };
  expect(describeJarSheet({ ...input, catalogue: emptied })).toEqual(sheet);
  expect(sheet.routine.facts.at(-1)?.value).toBe('8 May 2026');
});

test('a jar of release 0.2.0 prints its own cream, and today’s warnings', () => {
  const input = usual();
  const pregnant = { ...client, cautionIds: [starterId.caution('pregnancy')] };
  const sheet = describeJarSheet({
    ...input,
    client: pregnant,
    batch: { ...input.batch, handout: undefined },
  });
  expect(sheet.sections.map(({ products }) => products.map(({ name }) => name))).toEqual([
    input.batch.components.map(({ name }) => name),
  ]);
  expect(sheet.notes.entries.join()).toContain('Pregnancy');
});

test('an active at 0 ml is not printed, and raises no warning', () => {
  const input = usual();
  const cream = {
    ...input.formula.specialMixedProducts,
    activeProducts: [{ productId: RETINOL, volume: 0 }],
  };
  const formula = { ...input.formula, specialMixedProducts: cream };
  const sheet = describeSheet({
    ...input,
    formula,
    client: { ...client, avoidedProductIds: [RETINOL] },
  });
  expect(JSON.stringify(sheet)).not.toContain('Retinol');
});
