import { productIdsOf, type FormulaContent } from '@/domain/formula';
import { batched } from '../db/batched';
import { inBatches } from '../db/sql';
import type { Db } from '../db/tables';
import { refuse } from '../http/api-error';

const UNKNOWN = {
  products: 'ERROR_UNKNOWN_PRODUCT',
  indicators: 'ERROR_UNKNOWN_INDICATOR',
} as const;

const knownIn = (table: keyof typeof UNKNOWN): ((db: Db, ids: number[]) => Promise<Set<number>>) =>
  batched(async (db, lists: number[][]) => {
    const known = new Set<number>();
    for (const ids of inBatches([...new Set(lists.flat())])) {
      const rows = await db.selectFrom(table).select('id').where('id', 'in', ids).execute();
      for (const { id } of rows) known.add(id);
    }
    return known;
  });

const READERS = { products: knownIn('products'), indicators: knownIn('indicators') };

async function requireAll(db: Db, table: keyof typeof UNKNOWN, ids: number[]): Promise<void> {
  const known = await READERS[table](db, ids);
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined) refuse('INVALID', UNKNOWN[table], { param: String(unknown) });
}

/** A disabled or banned entry passes: a formula records what was done. */
export async function requireKnownEntries(db: Db, content: FormulaContent): Promise<void> {
  const indicatorIds = content.skinIndicatorWithPriorityDtos.map((each) => each.skinIndicatorId);
  await requireAll(db, 'products', productIdsOf(content));
  await requireAll(db, 'indicators', indicatorIds);
}
