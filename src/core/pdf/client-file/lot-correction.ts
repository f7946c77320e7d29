import type { LotCorrection } from '@/core/domain/lot/lot-correction';
import { jarNumberIn } from './jar-number';
import type { Context, Entry, Stored } from './section';

export function describeLotCorrection(
  { batchUuid, productId, lot, createdDate }: Stored<LotCorrection>,
  context: Context,
): Entry {
  const { catalogue, translator, format } = context;
  const { t, nameOf } = translator;
  const jar = t('FILE_JAR', { number: jarNumberIn(context, batchUuid) });
  const value = lot ? t('MIXING_LOT', { lot }) : t('MIXING_NO_LOT');
  return {
    heading: `${jar} · ${format.dateTime(createdDate)}`,
    facts: [{ label: nameOf(catalogue.products.get(productId)), value }],
  };
}
