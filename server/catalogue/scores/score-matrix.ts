import { sql } from 'kysely';
import { inBatches } from '@server/platform/db/sql';
import type { Db } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';

const PRODUCTS_PER_READ = 20;

/** By product id, then by indicator id. A missing score is 0. */
export type ScoreMatrix = ReadonlyMap<number, ReadonlyMap<number, number>>;

/** A product's scores come as one JSON text: a row for each would cost many times as much. */
export async function readScoreMatrix(db: Db, productIds: readonly number[]): Promise<ScoreMatrix> {
  const pairs = sql<string>`string_agg('[' || indicator_id || ',' || score || ']', ',')`;
  const matrix = new Map<number, Map<number, number>>();
  for await (const ids of paced(inBatches(productIds, PRODUCTS_PER_READ))) {
    const rows = await db
      .selectFrom('scores')
      .select(['productId', pairs.as('pairs')])
      .where('productId', 'in', ids)
      .groupBy('productId')
      .execute();
    for (const row of rows) {
      matrix.set(row.productId, new Map(JSON.parse(`[${row.pairs}]`) as [number, number][]));
    }
  }
  return matrix;
}
