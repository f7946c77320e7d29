import { ownNameOf } from '@/core/domain/brand/brand';
import { noonOf } from '@/core/domain/day';
import { batchNumberOf, type BatchContent } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import { sumVolumes } from '@/core/domain/volume';
import type { Translator } from '@/core/i18n/translator';
import { asParagraph } from './cream-precautions';
import { printFormats } from './print-formats';

/** Where no component states how long it keeps, the consultant writes the day in. */
const BLANK = '_'.repeat(20);

/** Who answers for the product, in the law's words. */
export interface ResponsiblePerson {
  name: string;
  address: string[];
  logo: string | null;
}

export interface LabelSource {
  batch: BatchContent & { uuid: string; createdDate: string };
  client: { name: string } | undefined;
  responsible: ResponsiblePerson | undefined;
  translator: Translator;
}

/** What moves to a card if the label lacks room, in the order in which they claim it. */
export const LABEL_PARTS = [
  'PDF_SALON',
  'PDF_PRECAUTIONS',
  'PDF_CLIENT_NAME',
  'PDF_INGREDIENTS',
] as const;
export type LabelPart = (typeof LABEL_PARTS)[number];

/** What a jar's label says, already translated. */
export interface Label {
  /** Ties a card to its jar, and is the file's title. */
  name: string;
  productFunction: string;
  bestBefore: { words: string; date: string };
  content: string;
  numbers: string;
  mixedOn: string;
  /** A part with no text is left out. */
  parts: Record<LabelPart, { heading: string; text: string }>;
  pointTo: (parts: readonly LabelPart[]) => string;
  nameCard: (card: number, cards: number) => string;
}

function listIngredients({ batch, translator: { t } }: LabelSource): string {
  if (batch.ingredients) return batch.ingredients.join(', ');
  return batch.components
    .toSorted((one, other) => other.volume - one.volume)
    .map(({ name, inci }) => `${name}: ${inci.trim() || t('PDF_NO_INCI')}`)
    .join('\n');
}

export function describeLabel(source: LabelSource): Label {
  const { batch, client, responsible } = source;
  const { t, locale, brand } = source.translator;
  const format = printFormats(locale);
  const name = `${t('PDF_BATCH')} ${batchNumberOf(batch)}`;
  const salon = responsible ? [responsible.name, ...responsible.address] : [];
  const productFunction = batch.productFunction ?? t('LABEL_PRODUCT_ANY');
  return {
    name,
    productFunction: [ownNameOf(brand), productFunction].filter(Boolean).join(' · '),
    bestBefore: {
      words: t('LABEL_BEST_BEFORE'),
      date: batch.useBy ? format.date(noonOf(batch.useBy)) : BLANK,
    },
    content: t('VOLUME_ML', { volume: format.volume(sumVolumes(batch.components)) }),
    numbers: `${name} · ${t('PDF_REFERENCE')} ${referenceOf(batch.formulaUuid)}`,
    mixedOn: `${t('PDF_MIXED_ON')} ${format.date(noonOf(batch.mixedOn))}`,
    parts: {
      PDF_SALON: { heading: t('PDF_SALON'), text: salon.filter(Boolean).join(' · ') },
      PDF_PRECAUTIONS: {
        heading: t('PDF_PRECAUTIONS'),
        text: asParagraph(batch.precautions),
      },
      PDF_CLIENT_NAME: { heading: t('PDF_CLIENT_NAME'), text: client?.name ?? '' },
      PDF_INGREDIENTS: { heading: t('LABEL_INGREDIENTS'), text: listIngredients(source) },
    },
    pointTo: (parts) => t('PDF_SEE_CARD', { parts: format.list(parts.map((part) => t(part))) }),
    nameCard: (card, cards) => t('PDF_CARD', { card, cards }),
  };
}
