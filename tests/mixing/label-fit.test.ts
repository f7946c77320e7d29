import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyFormula, PRIORITIES } from '@/core/domain/formula/formula';
import { batchContentOf } from '@/core/domain/jar/batch';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { applyProposal } from '@/core/domain/proposal/apply-proposal';
import { propose } from '@/core/domain/proposal/propose';
import { createLabelDocument, layOutLabel, type LabelPdfInput } from '@/core/pdf/label-pdf';
import { salonOf } from '@/core/pdf/salon';
import { batchOf } from '@/features/mixing/batch-of';
import { planMixing } from '@/features/mixing/plan';
import { longestConsultation } from '../support/longest-consultation';

/** The figure in docs/performance.md is from `LABEL_PROPOSALS=1000`. */
const PROPOSALS = Number(process.env.LABEL_PROPOSALS ?? 200);
const { catalogue } = longestConsultation('en_GB');

const condition = fc.record({
  skinIndicatorId: fc.constantFrom(...catalogue.indicators.keys()),
  priority: fc.constantFrom(...PRIORITIES),
});
const request = fc.record({
  conditions: fc.uniqueArray(condition, {
    minLength: 1,
    maxLength: 5,
    selector: ({ skinIndicatorId }) => skinIndicatorId,
  }),
  jarVolume: fc.constantFrom(30, 50),
});
const creams = request
  .map((each) => propose({ ...each, catalogue }))
  .filter(({ base }) => base !== undefined)
  .map((proposal) => applyProposal(proposal)(emptyFormula()));
const plans = fc
  .sample(creams, { seed: 1223, numRuns: PROPOSALS, unbiased: true })
  .map((formula) => planMixing(formula, { catalogue, client: undefined }));

test.each(SHIPPED_LOCALES)(
  '95% of the starter proposals fit one label in %s',
  (locale) => {
    const visit = longestConsultation(locale);
    const { uuid, modifiedDate } = visit.formula;
    const circumstances = { ...visit, formulaUuid: uuid, mixedOn: '2026-09-28', lots: {} };
    const inputs = plans.map((plan): LabelPdfInput => ({
      ...visit,
      batch: { ...batchContentOf(batchOf(plan, circumstances)), uuid, createdDate: modifiedDate },
      responsible: { ...salonOf(visit.author), logo: null },
      paper: 'ROLL',
      choices: { size: 'AUTO', hasLogo: false },
    }));
    const doc = createLabelDocument(inputs[0]);
    const fitting = inputs
      .map((input) => layOutLabel(input, doc).pieces)
      .filter(
        ([{ width, height, marks }, ...cards]) =>
          cards.length === 0 &&
          width === 62 &&
          height <= 100 &&
          marks.every((mark) => mark.kind !== 'text' || mark.style.size >= 6),
      );
    console.info(`${locale}: ${fitting.length} of ${PROPOSALS} fit one label`);
    expect(inputs.filter(({ batch }) => !batch.ingredients)).toEqual([]);
    expect(fitting.length / PROPOSALS).toBeGreaterThanOrEqual(0.95);
  },
  60_000,
);
