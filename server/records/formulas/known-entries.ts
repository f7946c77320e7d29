import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';

const UNKNOWN = {
  products: 'ERROR_UNKNOWN_PRODUCT',
  indicators: 'ERROR_UNKNOWN_INDICATOR',
} as const;

async function requireAll(db: Db, table: keyof typeof UNKNOWN, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const rows = await db.selectFrom(table).select('id').where('id', 'in', ids).execute();
  const unknown = ids.find((id) => rows.every((row) => row.id !== id));
  if (unknown !== undefined) refuse('INVALID', UNKNOWN[table], { param: String(unknown) });
}

/** A disabled or banned product or indicator is allowed: a formula records what was done. */
export async function requireKnownEntries(db: Db, content: FormulaContent): Promise<void> {
  const indicatorIds = content.skinIndicatorWithPriorityDtos.map((each) => each.skinIndicatorId);
  await requireAll(db, 'products', productIdsOf(content));
  await requireAll(db, 'indicators', indicatorIds);
}
