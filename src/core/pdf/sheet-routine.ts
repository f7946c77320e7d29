import { dayOf, noonOf } from '@/core/domain/day';
import { reviewDayOf } from '@/core/domain/jar/shelf-life';
import { routineOf, type RoutineStep } from '@/core/domain/proposal/routine';
import { printFormats } from './print-formats';
import type { SheetRoutine, SheetSource } from './sheet';

/** Leaves out the products of a section that is switched off. */
export function describeRoutine(source: SheetSource): SheetRoutine | undefined {
  const { formula, options, catalogue, client } = source;
  const { t, nameOf, locale } = source.translator;
  const isShown = ({ layer }: RoutineStep): boolean => {
    if (layer === 'MIX') return options.showSpecialMixedProducts;
    return layer === 'CLEANSER' ? options.showWashProducts : options.showReadyProducts;
  };
  const nameOfStep = (step: RoutineStep): string =>
    step.layer === 'MIX' ? t('PDF_CREAM') : nameOf(catalogue.products.get(step.productId));

  const { morning, evening } = routineOf(formula, catalogue.products);
  const times = [
    { heading: t('PDF_MORNING'), steps: morning.filter(isShown).map(nameOfStep) },
    { heading: t('PDF_EVENING'), steps: evening.filter(isShown).map(nameOfStep) },
  ].filter(({ steps }) => steps.length > 0);
  if (times.length === 0 && !client) return undefined;

  const reviewDay = reviewDayOf(formula, catalogue.products, dayOf(formula.modifiedDate));
  const review = { label: t('PDF_REVIEW'), value: printFormats(locale).date(noonOf(reviewDay)) };
  return { heading: t('PDF_ROUTINE'), times, review };
}
