import { PRIORITY_WEIGHTS } from '@/core/domain/catalogue/scoring';
import { noonOf } from '@/core/domain/day';
import type { PdfOptions } from '@/core/domain/formula/formula';
import type { BatchContent } from '@/core/domain/jar/batch';
import type { Handout } from '@/core/domain/jar/handout';
import { sumVolumes } from '@/core/domain/volume';
import type { Translator } from '@/core/i18n/translator';
import { asParagraph } from './cream-precautions';
import { printFormats } from './print-formats';
import type { ProductSection, Sheet, SheetRoutine } from './sheet';

/** Neither a formula nor the catalogue is here, so a jar's sheet cannot follow them. */
interface Contents {
  components: Pick<BatchContent['components'][number], 'productId' | 'role' | 'name' | 'volume'>[];
  precautions: string[];
  handout: Handout;
  options: PdfOptions;
  translator: Translator;
}

const SWITCHES = {
  cream: 'showSpecialMixedProducts',
  cleansers: 'showWashProducts',
  care: 'showReadyProducts',
} as const;

function amountOf(millilitres: number, { options, translator: { t, locale } }: Contents): string {
  if (!options.showVolume || millilitres === 0) return '';
  return t('VOLUME_ML', { volume: printFormats(locale).volume(millilitres) });
}

function describeCream(contents: Contents): ProductSection {
  const {
    components,
    handout,
    options,
    translator: { t },
  } = contents;
  const jar = {
    layers: components.map(({ volume, role }) => ({
      millilitres: volume,
      isBase: role === 'BASE',
    })),
    total: { label: t('PDF_TOTAL'), value: amountOf(sumVolumes(components), contents) },
  };
  return {
    heading: t('PDF_CREAM'),
    products: components.map(({ productId, role, name, volume }) => {
      const told = handout.cream.products.find((each) => each.productId === productId);
      return {
        name,
        kind: t(`KIND_${role}`),
        amount: amountOf(volume, contents),
        description: told?.description ?? '',
        warnings: told?.warnings ?? [],
        comment: '',
      };
    }),
    jar: options.showVolume && components.length > 0 ? jar : undefined,
    advice: { label: t('PDF_ADVICE'), value: handout.cream.advice },
  };
}

function describeShelf(part: 'cleansers' | 'care', contents: Contents): ProductSection {
  const { t } = contents.translator;
  const { products, advice } = contents.handout[part];
  return {
    heading: t(part === 'care' ? 'PDF_CARE' : 'PDF_WASH'),
    products: products.map(({ name, volume, description, warnings, comment }) => ({
      name,
      // The section's heading names the kind.
      kind: '',
      amount: amountOf(volume, contents),
      description,
      warnings,
      comment,
    })),
    advice: { label: t('PDF_ADVICE'), value: advice },
  };
}

/** Leaves out the products of a section that is switched off. */
function describeRoutine({
  components,
  handout,
  options,
  translator,
}: Contents): SheetRoutine | undefined {
  const { t, locale } = translator;
  if (handout.routine.length + components.length === 0) return undefined;
  const shown = handout.routine.filter(({ part }) => options[SWITCHES[part]]);
  const times = (['MORNING', 'EVENING'] as const).map((time) => ({
    heading: t(`PDF_${time}`),
    steps: shown.filter((step) => step.time === time).map(({ name }) => name),
  }));
  const hasCream = options.showSpecialMixedProducts && components.length > 0;
  return {
    heading: t('PDF_ROUTINE'),
    times: times.filter(({ steps }) => steps.length > 0),
    facts: [
      ...(hasCream ? [{ label: t('HANDOVER_APPLY'), value: handout.cream.howToApply }] : []),
      { label: t('PDF_REVIEW'), value: printFormats(locale).date(noonOf(handout.reviewOn)) },
    ],
  };
}

/** The part of a sheet that is the same for a formula and for a jar. */
export function describeBody(
  contents: Contents,
): Omit<Sheet, 'name' | 'clientName' | 'letterhead' | 'facts'> {
  const {
    precautions,
    handout,
    options,
    translator: { t },
  } = contents;
  const heed = precautions.length > 0 ? `${t('PDF_CREAM')}: ${asParagraph(precautions)}` : '';
  const conditions = handout.conditions.map(({ name, priority, warnings }) => ({
    name,
    priority: t(`PDF_PRIORITY_${priority}`),
    weight: PRIORITY_WEIGHTS[priority],
    warnings,
  }));
  return {
    title: t('PDF_TITLE'),
    conditions: {
      heading: t('PDF_CONDITIONS'),
      entries: conditions.sort((one, other) => other.weight - one.weight),
    },
    notes: { heading: t('PDF_NOTES'), entries: handout.notes },
    sections: (['cream', 'cleansers', 'care'] as const)
      .filter((part) => options[SWITCHES[part]])
      .map((part) => (part === 'cream' ? describeCream(contents) : describeShelf(part, contents)))
      .filter(({ products, advice }) => products.length > 0 || advice.value !== ''),
    routine: describeRoutine(contents),
    smallPrint: [heed, handout.smallPrint].filter(Boolean).join('\n'),
  };
}
