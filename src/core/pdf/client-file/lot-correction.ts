import type { LotCorrection } from '@/core/domain/lot/lot-correction';
import { referenceOf } from '@/core/domain/reference';
import type { Context, Entry, Stored } from './section';

export function describeLotCorrection(
  { batchUuid, productId, lot, createdDate }: Stored<LotCorrection>,
  { catalogue, translator: { t, nameOf }, format }: Context,
): Entry {
  const jar = t('FILE_JAR', { number: referenceOf(batchUuid) });
  const value = lot ? t('MIXING_LOT', { lot }) : t('MIXING_NO_LOT');
  return {
    heading: `${jar} · ${format.dateTime(createdDate)}`,
    facts: [{ label: nameOf(catalogue.products.get(productId)), value }],
  };
}
