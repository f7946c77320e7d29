import * as v from 'valibot';
import { entryTextKey } from '@/core/contract/public-texts';
import { StoredUsageSchema, type StoredUsage } from '@/core/contract/safety';
import { SafetyDataSchema, type SafetyData } from '@/core/domain/catalogue/safety-data';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import {
  readTextRows,
  removeTexts,
  replaceTexts,
  valuesByLocale,
  type ByLocale,
} from '../entries/entry-texts';
import { readConflicts } from './conflicts';
import { parseUsage } from './usage';

/** What the checks and the label know of a product. */
export interface ProductSafety {
  safety: SafetyData;
  usage: StoredUsage;
  precautions: ByLocale;
}

/** The column holds no conflicts: a pair belongs to both its products, so it has a table. */
export const parseSafety = (json: string): SafetyData =>
  v.parse(SafetyDataSchema, JSON.parse(json));

export const NOT_FILLED_IN: ProductSafety = {
  safety: v.parse(SafetyDataSchema, {}),
  usage: v.parse(StoredUsageSchema, {}),
  precautions: {},
};

/** Reads conflicts and precautions, of one product or all. The result adds them to a row. */
export async function safetyReader(
  db: Db,
  id?: number,
): Promise<(row: Row<'products'>) => ProductSafety> {
  const conflictsOf = await readConflicts(db, id);
  const precautionsOf = await readTextRows(db, { table: 'product', part: 'precautions', id });
  return (row) => ({
    safety: { ...parseSafety(row.safety), conflictIds: conflictsOf(row.id) },
    usage: parseUsage(row.usage),
    precautions: valuesByLocale(precautionsOf(row.id)),
  });
}

export function safetyColumns(data: ProductSafety): Pick<Row<'products'>, 'safety' | 'usage'> {
  const safety = JSON.stringify({ ...data.safety, conflictIds: undefined });
  return { safety, usage: JSON.stringify(data.usage) };
}

/** A product without precautions has no key, so that translators are not asked for any. */
export async function writePrecautions(
  tx: Tx,
  products: readonly { id: number; precautions: ByLocale }[],
): Promise<void> {
  const all = products.map(({ id, precautions }) => ({
    key: entryTextKey('product', id, 'precautions'),
    type: 'SAFETY' as const,
    texts: precautions,
  }));
  const isFilled = ({ texts }: { texts: ByLocale }): boolean => Boolean(texts[FINAL_FALLBACK]);
  await replaceTexts(tx, all.filter(isFilled));
  await removeTexts(
    tx,
    all.filter((each) => !isFilled(each)).map(({ key }) => key),
  );
}
