import type { User } from '@/core/contract/user';
import { dayOf, noonOf } from '@/core/domain/day';
import {
  DEFAULT_PDF_OPTIONS,
  withoutEmptyPortions,
  type Portion,
} from '@/core/domain/formula/formula';
import { batchNumberOf, goodsIn } from '@/core/domain/jar/batch';
import type { Handout } from '@/core/domain/jar/handout';
import { daysOfUse, reviewDayOf, usualReviewDay } from '@/core/domain/jar/shelf-life';
import { referenceOf } from '@/core/domain/reference';
import { acknowledgedIn } from '@/core/domain/safety/acknowledgements';
import { checkHandover } from '@/core/domain/safety/check-handover';
import { precautionsOf } from './cream-precautions';
import { handoutOf } from './handout-of';
import { printFormats } from './print-formats';
import { salonOf } from './salon';
import type { Fact, JarSheetSource, Letterhead, Sheet, SheetSource } from './sheet';
import { describeBody } from './sheet-body';
import { tellClient } from './sheet-notes';

function describeLetterhead(author: User): Letterhead {
  const { name, address, contact, logo } = salonOf(author);
  const details = [address, contact].map((parts) => parts.join(' · ')).filter(Boolean);
  return { name, details, logo };
}

function describeHead(
  { author, isByColleague, client, translator }: Omit<JarSheetSource, 'batch'>,
  facts: Fact[],
): Pick<Sheet, 'clientName' | 'letterhead' | 'facts'> {
  const signature = author && !isByColleague ? `${author.name} ${author.surname}`.trim() : '';
  return {
    clientName: client?.name ?? '',
    letterhead: author && describeLetterhead(author),
    facts: [...facts, { label: translator.t('PDF_AUTHOR'), value: signature }].filter(
      ({ value }) => value !== '',
    ),
  };
}

/** Decides what a formula's sheet says, with every warning that holds today. How it looks is up to `layout/`. */
export function describeSheet(source: SheetSource): Sheet {
  const { options, catalogue, translator } = source;
  const { t, nameOf, locale } = translator;
  const formula = withoutEmptyPortions(source.formula);
  const reviewOn = reviewDayOf(formula, catalogue.products, dayOf(formula.modifiedDate));
  const findings = checkHandover(formula, source);
  const hidesCare = !options.showReadyProducts;
  const handout = handoutOf(formula, { catalogue, translator, findings, reviewOn, hidesCare });

  const { baseProducts, activeProducts } = formula.specialMixedProducts;
  const named = (role: 'BASE' | 'ACTIVE') => (portion: Portion) => ({
    ...portion,
    role,
    name: nameOf(catalogue.products.get(portion.productId)),
  });
  const components = [...baseProducts.map(named('BASE')), ...activeProducts.map(named('ACTIVE'))];
  // No jar has been mixed, so there is no use-by date yet.
  const days = options.showSpecialMixedProducts && daysOfUse(formula, catalogue.products);
  const author = options.showCompanyData ? source.author : undefined;
  return {
    name: t('FORMULA_NUMBERED', { number: formula.id?.toString() ?? referenceOf(formula.uuid) }),
    ...describeHead({ ...source, author }, [
      { label: t('PDF_DATE'), value: printFormats(locale).date(formula.modifiedDate) },
      { label: t('PDF_REFERENCE'), value: referenceOf(formula.uuid) },
      { label: t('PDF_NUMBER'), value: formula.id?.toString() ?? '' },
      { label: t('HANDOVER_KEEPS'), value: days ? t('HANDOVER_KEEPS_DAYS', { days }) : '' },
    ]),
    ...describeBody({
      components,
      precautions: precautionsOf(components, source),
      handout,
      options,
      translator,
    }),
  };
}

/** A jar of release 0.2.0 holds its recipe, its warnings and its precautions, and nothing else. */
function handoutOfOldJar(source: JarSheetSource): Handout {
  const { batch, translator } = source;
  const nothing = { products: [], advice: '' };
  return {
    conditions: [],
    cream: { ...nothing, howToApply: translator.t('HANDOVER_APPLY_USUAL') },
    cleansers: nothing,
    care: nothing,
    routine: [],
    notes: acknowledgedIn(batch).map((warning) => tellClient(warning, source)),
    reviewOn: usualReviewDay(batch.mixedOn, batch.useBy),
    smallPrint: '',
  };
}

/** A jar's sheet: its own record, headed by the warnings that have come up since it was mixed. */
export function describeJarSheet(source: JarSheetSource): Sheet {
  const { batch, translator } = source;
  const { t, locale } = translator;
  const { date } = printFormats(locale);
  const recorded = batch.handout ?? handoutOfOldJar(source);
  const since = checkHandover(goodsIn(batch), source).open.map((each) => tellClient(each, source));
  const handout = { ...recorded, notes: [...since, ...recorded.notes] };
  const number = batchNumberOf(batch);
  return {
    name: t('PDF_BATCH_NUMBERED', { number }),
    ...describeHead(source, [
      { label: t('PDF_MIXED_ON'), value: date(noonOf(batch.mixedOn)) },
      {
        label: t('PDF_USE_BY'),
        value: batch.useBy ? date(noonOf(batch.useBy)) : t('HANDOVER_SEE_LABEL'),
      },
      { label: t('HANDOVER_JAR_NUMBER'), value: number },
    ]),
    ...describeBody({
      components: batch.components,
      precautions: batch.precautions,
      handout,
      options: DEFAULT_PDF_OPTIONS,
      translator,
    }),
  };
}
