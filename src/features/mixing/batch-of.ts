import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import type { BatchInput } from '@/core/domain/jar/batch';
import { shelfLifeOf, type Day } from '@/core/domain/jar/shelf-life';
import { withAcknowledged } from '@/core/domain/safety/acknowledgements';
import type { Translator } from '@/core/i18n/translator';
import type { Plan } from './plan';
import type { Progress } from './progress';

interface Circumstances {
  formulaUuid: string;
  mixedOn: Day;
  lots: Progress['lots'];
  catalogue: Catalogue;
  /** In the language of the label. */
  translator: Translator;
}

/** The record of a finished jar, with the catalogue's texts as they stand. */
export function batchOf(plan: Plan, circumstances: Circumstances): BatchInput {
  const { formulaUuid, mixedOn, lots, catalogue, translator } = circumstances;
  const { products } = catalogue;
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
    ...withAcknowledged({ acknowledgements: [] }, plan.findings.warnings),
  };
}
