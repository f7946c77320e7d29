import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import type { BatchInput } from '@/core/domain/jar/batch';
import { reviewDayOf, shelfLifeOf, type Day } from '@/core/domain/jar/shelf-life';
import { withAcknowledged } from '@/core/domain/safety/acknowledgements';
import type { Translator } from '@/core/i18n/translator';
import { handoutOf } from '@/core/pdf/handout-of';
import type { Plan } from './plan';
import type { Progress } from './progress';

interface Circumstances {
  formulaUuid: string;
  mixedOn: Day;
  lots: Progress['lots'];
  reviewOn?: Day;
  catalogue: Catalogue;
  /** In the language of the label. */
  translator: Translator;
}

/** It counts from the mixing, whichever day was chosen for the formula's own sheet. */
export function jarReviewDay(
  plan: Plan,
  { reviewOn, mixedOn, catalogue }: Pick<Circumstances, 'reviewOn' | 'mixedOn' | 'catalogue'>,
): Day {
  return reviewDayOf({ ...plan.formula, reviewOn }, catalogue.products, mixedOn);
}

/** The record of a finished jar, with the catalogue's texts as they stand. */
export function batchOf(plan: Plan, circumstances: Circumstances): BatchInput {
  const { formulaUuid, mixedOn, lots, catalogue, translator } = circumstances;
  const { products } = catalogue;
  const reviewOn = jarReviewDay(plan, circumstances);
  const precautions = plan.steps.flatMap(({ productId }) => {
    const key = products.get(productId)?.usage?.precautionsKey;
    return (key && translator.plain(key)?.split('\n')) ?? [];
  });
  return {
    formulaUuid,
    clientUuid: plan.formula.clientUuid,
    mixedOn,
    useBy: shelfLifeOf(plan.formula, products, mixedOn).useBy,
    language: translator.locale,
    components: plan.steps.map(({ productId, role, volume }) => ({
      productId,
      role,
      volume,
      name: translator.nameOf(products.get(productId)),
      inci: products.get(productId)?.usage?.inci,
      lot: lots[productId],
    })),
    precautions: [...new Set(precautions.map((line) => line.trim()).filter(Boolean))],
    handout: handoutOf(plan.formula, { catalogue, translator, findings: plan.findings, reviewOn }),
    ...withAcknowledged({ acknowledgements: [] }, plan.findings.warnings),
  };
}
