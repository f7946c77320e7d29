import * as v from 'valibot';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import {
  FormulaContentSchema,
  PRIORITIES,
  type FormulaContent,
} from '@/core/domain/formula/formula';
import type { Db } from '@server/platform/db/tables';

/** Gives whole consultations that go round the catalogue: four conditions and seven products each. */
export async function createFormulas(db: Db) {
  const products = await db.selectFrom('products').select(['id', 'kind']).orderBy('id').execute();
  const indicators = await db.selectFrom('indicators').select('id').orderBy('id').execute();
  const inTurn = (rows: { id: number }[]) => {
    let taken = 0;
    return (count: number) => Array.from({ length: count }, () => rows[taken++ % rows.length].id);
  };
  const linesOf = (kind: ProductKind, count: number, volume = 0) => {
    const take = inTurn(products.filter((product) => product.kind === kind));
    return () => take(count).map((productId) => ({ productId, volume }));
  };
  const conditions = inTurn(indicators);
  const [bases, actives] = [linesOf('BASE', 1, 44), linesOf('ACTIVE', 4, 1.5)];
  const [cleansers, care] = [linesOf('CLEANING', 1), linesOf('CARE', 1)];

  return (): FormulaContent =>
    v.parse(FormulaContentSchema, {
      skinIndicatorWithPriorityDtos: conditions(4).map((skinIndicatorId, index) => ({
        skinIndicatorId,
        priority: PRIORITIES[index % PRIORITIES.length],
      })),
      specialMixedProducts: {
        comment: 'Apply a thin layer in the evening, after cleansing.',
        baseProducts: bases(),
        activeProducts: actives(),
      },
      washProducts: cleansers(),
      readyProducts: care(),
    });
}
