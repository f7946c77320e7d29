import { scoreOf } from '@/core/domain/catalogue/catalogue';
import {
  portionsOf,
  withoutEmptyPortions,
  type FormulaContent,
  type ShelfLine,
} from '@/core/domain/formula/formula';
import type { Handout } from '@/core/domain/jar/handout';
import type { Day } from '@/core/domain/jar/shelf-life';
import { routineOf, type RoutineStep } from '@/core/domain/proposal/routine';
import type { Findings } from '@/core/domain/safety/check-formula';
import { printFormats } from './print-formats';
import { describeNotes, type Wording } from './sheet-notes';

interface Occasion extends Wording {
  /** Of the handover check. */
  findings: Findings;
  reviewOn: Day;
  /** The sheet's switch for care products is off. */
  hidesCare?: boolean;
}

function describeProduct(
  productId: number,
  formula: FormulaContent,
  { catalogue, translator }: Wording,
): Handout['cream']['products'][number] {
  const { t, nameOf, plain, locale } = translator;
  const product = catalogue.products.get(productId);
  if (!product) return { productId, description: '', warnings: [] };

  const warnings = product.inOffer || product.retired ? [] : [t('PDF_NOT_IN_OFFER')];
  const harmed = formula.skinIndicatorWithPriorityDtos
    .filter(({ skinIndicatorId }) => scoreOf(product, skinIndicatorId) < 0)
    .map(({ skinIndicatorId }) => nameOf(catalogue.indicators.get(skinIndicatorId)));
  if (harmed.length > 0)
    warnings.push(t('PDF_HARM', { conditions: printFormats(locale).list(harmed) }));
  // A ready product gets no label from the salon, so the client reads its precautions here.
  const isReady = product.kind !== 'BASE' && product.kind !== 'ACTIVE';
  const precautions =
    isReady && product.usage?.precautionsKey && plain(product.usage.precautionsKey);
  if (precautions) warnings.push(precautions.replaceAll('\n', ' '));
  return { productId, description: plain(product.descriptionKey) ?? '', warnings };
}

function describeSteps(
  formula: FormulaContent,
  { catalogue, translator }: Wording,
): Handout['routine'] {
  const describe = (step: RoutineStep): Omit<Handout['routine'][number], 'time'> =>
    step.layer === 'MIX'
      ? { part: 'cream', name: translator.t('PDF_CREAM') }
      : {
          part: step.layer === 'CLEANSER' ? 'cleansers' : 'care',
          name: translator.nameOf(catalogue.products.get(step.productId)),
        };
  const { morning, evening } = routineOf(formula, catalogue.products);
  return [
    ...morning.map((step) => ({ time: 'MORNING' as const, ...describe(step) })),
    ...evening.map((step) => ({ time: 'EVENING' as const, ...describe(step) })),
  ];
}

/** Puts a formula into the client's words. A jar keeps the result, and a formula's sheet prints it at once. */
export function handoutOf(whole: FormulaContent, occasion: Occasion): Handout {
  const { catalogue, translator, findings, reviewOn } = occasion;
  const { t, nameOf } = translator;
  const formula = withoutEmptyPortions(whole);
  const shelf = (lines: ShelfLine[], advice: string): Handout['care'] => ({
    products: lines.map(({ productId, volume, comment }) => ({
      ...describeProduct(productId, formula, occasion),
      name: nameOf(catalogue.products.get(productId)),
      volume,
      comment: comment.trim(),
    })),
    advice: advice.trim(),
  });
  return {
    conditions: formula.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId, priority }) => {
      const indicator = catalogue.indicators.get(skinIndicatorId);
      const warnings = indicator?.retired ? [t('PDF_CONDITION_RETIRED')] : [];
      return { name: nameOf(indicator), priority, warnings };
    }),
    cream: {
      products: portionsOf(formula).map(({ productId }) =>
        describeProduct(productId, formula, occasion),
      ),
      howToApply: t('HANDOVER_APPLY_USUAL'),
      advice: formula.specialMixedProducts.comment.trim(),
    },
    cleansers: shelf(formula.washProducts, formula.washComment),
    care: shelf(formula.readyProducts, formula.readyComment),
    routine: describeSteps(formula, occasion),
    notes: describeNotes(formula, findings, occasion),
    reviewOn,
    smallPrint: catalogue.illustrative ? t('PDF_ILLUSTRATIVE') : '',
  };
}
