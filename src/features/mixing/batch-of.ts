import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import type { BatchInput } from '@/core/domain/jar/batch';
import { mergeIngredients } from '@/core/domain/jar/ingredients';
import { timeOfMix } from '@/core/domain/proposal/routine';
import { reviewDayOf, shelfLifeOf, type Day } from '@/core/domain/jar/shelf-life';
import { withAcknowledged } from '@/core/domain/safety/acknowledgements';
import type { Translator } from '@/core/i18n/translator';
import { precautionsOf } from '@/core/pdf/cream-precautions';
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
    productFunction: translator.t(`LABEL_PRODUCT_${timeOfMix(plan.formula, products)}`),
    ingredients: mergeIngredients(plan.steps, catalogue),
    precautions: precautionsOf(plan.steps, circumstances),
    handout: handoutOf(plan.formula, { catalogue, translator, findings: plan.findings, reviewOn }),
    ...withAcknowledged({ acknowledgements: [] }, plan.findings.warnings),
  };
}
