import type { User } from '@/core/contract/user';
import { noonOf } from '@/core/domain/day';
import { batchNumberOf, type BatchContent } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import { sumVolumes } from '@/core/domain/volume';
import type { Translator } from '@/core/i18n/translator';
import { printFormats } from './print-formats';
import { salonOf } from './salon';
import type { Fact } from './sheet';

/** Where no component states how long it keeps, the consultant writes the day in. */
const BLANK = '_'.repeat(16);

export interface LabelSource {
  batch: BatchContent & { uuid: string; createdDate: string };
  client: { name: string } | undefined;
  author: User | undefined;
  translator: Translator;
}

export interface LabelPart {
  /** What the label calls it when it is on the card. */
  name: string;
  text: string;
}

/** What a jar's label says, already translated. */
export interface Label {
  /** Ties a card to its jar, and is the file's title. */
  name: string;
  title: LabelPart;
  facts: Fact[];
  precautions: LabelPart;
  ingredients: LabelPart;
  salon: LabelPart;
  pointTo: (parts: readonly LabelPart[]) => string;
  nameCard: (card: number, cards: number) => string;
}

function describeFacts({ batch, translator: { t, locale } }: LabelSource): Fact[] {
  const format = printFormats(locale);
  const volume = format.volume(sumVolumes(batch.components));
  const reference = `${t('PDF_REFERENCE')} ${referenceOf(batch.formulaUuid)}`;
  return [
    { label: t('PDF_USE_BY'), value: batch.useBy ? format.date(noonOf(batch.useBy)) : BLANK },
    { label: t('PDF_MIXED_ON'), value: format.date(noonOf(batch.mixedOn)) },
    { label: t('PDF_BATCH'), value: batchNumberOf(batch) },
    // One line for both leaves one more for the precautions.
    { label: t('PDF_CONTENT'), value: `${t('VOLUME_ML', { volume })} · ${reference}` },
  ];
}

/** The largest component first, as on any list of ingredients. */
function listIngredients({ batch, translator: { t } }: LabelSource): string {
  return batch.components
    .toSorted((one, other) => other.volume - one.volume)
    .map(({ name, inci }) => `${name}: ${inci.trim() || t('PDF_NO_INCI')}`)
    .join('\n');
}

export function describeLabel(source: LabelSource): Label {
  const { batch, client, author } = source;
  const { t, locale } = source.translator;
  const salon = author && salonOf(author);
  const salonLines = salon ? [salon.name, salon.address.join(' · ')] : [];
  return {
    name: `${t('PDF_BATCH')} ${batchNumberOf(batch)}`,
    title: { name: t('PDF_CLIENT_NAME'), text: client?.name ?? t('PDF_CREAM') },
    facts: describeFacts(source),
    precautions: { name: t('PDF_PRECAUTIONS'), text: batch.precautions.join(' ') },
    ingredients: { name: t('PDF_INGREDIENTS'), text: listIngredients(source) },
    salon: { name: t('PDF_SALON'), text: salonLines.filter(Boolean).join('\n') },
    pointTo: (parts) =>
      t('PDF_SEE_CARD', { parts: printFormats(locale).list(parts.map(({ name }) => name)) }),
    nameCard: (card, cards) => t('PDF_CARD', { card, cards }),
  };
}
