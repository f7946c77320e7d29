import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { batched } from '@server/platform/db/batched';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';

const UNKNOWN = {
  products: 'ERROR_UNKNOWN_PRODUCT',
  indicators: 'ERROR_UNKNOWN_INDICATOR',
} as const;
type Table = keyof typeof UNKNOWN;
type Named = Record<Table, number[]>;

/** No catalogue has this id, and it keeps a list from being empty. */
const NO_ID = 0;

const among = (db: Db, table: Table, ids: number[]) =>
  db.selectFrom(table).where('id', 'in', [NO_ID, ...ids]);

/** They nearly always are, and counting is cheaper than reading the ids. */
const areAllKnown = batched(async (db, formulas: Named[]) => {
  const distinct = (table: Table): number[] => [...new Set(formulas.flatMap((ids) => ids[table]))];
  const [products, indicators] = [distinct('products'), distinct('indicators')];
  const count = db.fn.countAll<number>().as('count');
  const found = await db
    .selectNoFrom([
      among(db, 'products', products).select(count).as('products'),
      among(db, 'indicators', indicators).select(count).as('indicators'),
    ])
    .executeTakeFirstOrThrow();
  return found.products === products.length && found.indicators === indicators.length;
});

async function requireAll(db: Db, table: Table, named: Named): Promise<void> {
  const rows = await among(db, table, named[table]).select('id').execute();
  const unknown = named[table].find((id) => rows.every((row) => row.id !== id));
  if (unknown !== undefined) refuse('INVALID', UNKNOWN[table], { param: String(unknown) });
}

/** A disabled or banned entry passes: a formula records what was done. */
export async function requireKnownEntries(db: Db, content: FormulaContent): Promise<void> {
  const named = {
    products: productIdsOf(content),
    indicators: content.skinIndicatorWithPriorityDtos.map((each) => each.skinIndicatorId),
  };
  if (await areAllKnown(db, named)) return;
  await requireAll(db, 'products', named);
  await requireAll(db, 'indicators', named);
}
