import { sql, type Expression, type SqlBool } from 'kysely';
import type { RecallProgress } from '@/core/contract/recalls';
import { judgeOf } from '@/core/domain/lot/recall-match';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Row } from '@server/platform/db/tables';
import { mapPaced, paced } from '@server/platform/pace';

/** Saves go on between two reads. */
const SALONS_PER_READ = 10;

type Recall = Row<'recalls'>;
type Conditions = Record<'holds' | 'isAffected', Expression<SqlBool>>;

export const lotsOf = ({ lots }: Recall): string[] => JSON.parse(lots) as string[];

/** Literals, since salons may have typed more keys than a statement takes parameters. */
const isAmong = (keys: string[]): Expression<SqlBool> =>
  keys.length === 0
    ? sql`1 = 0`
    : sql`${sql.ref('jarLots.lotKey')} in (${sql.join(keys.map((key) => sql.lit(key)))})`;

/** Conditions on a product's rows in `jarLots`. Each lot is judged once, and the database counts. */
async function conditionsOf(db: Db, recall: Recall): Promise<Conditions> {
  const lots = lotsOf(recall);
  if (lots.length === 0) return { holds: sql`1 = 1`, isAffected: sql`1 = 1` };
  const noted = await db
    .selectFrom('jarLots')
    .select('lotKey')
    .distinct()
    .where('productId', '=', recall.productId)
    .execute();
  const judge = judgeOf({ lots });
  const keys = noted.map(({ lotKey }) => lotKey);
  const reaches = await mapPaced(keys, judge);
  return {
    holds: isAmong(keys.filter((_key, index) => reaches[index] === 'HOLDS')),
    isAffected: isAmong(keys.filter((_key, index) => reaches[index])),
  };
}

async function salonIdsWith(db: Db, recall: Recall, { isAffected }: Conditions): Promise<number[]> {
  const rows = await db
    .selectFrom('jarLots')
    .select('salonId')
    .distinct()
    .where('productId', '=', recall.productId)
    .where(isAffected)
    .execute();
  return rows.map(({ salonId }) => salonId);
}

export async function findAffectedSalonIds(db: Db, recall: Recall): Promise<Set<number>> {
  return new Set(await salonIdsWith(db, recall, await conditionsOf(db, recall)));
}

/** By salon id. A jar counts once, also if it holds the product from two lots. */
export async function countAffectedJars(
  db: Db,
  recall: Recall,
): Promise<Map<number, RecallProgress>> {
  const conditions = await conditionsOf(db, recall);
  const salonIds = await salonIdsWith(db, recall, conditions);
  const jar = sql.ref('jarLots.batchUuid');
  const progress = new Map<number, RecallProgress>();
  for await (const slice of paced(inBatches(salonIds, SALONS_PER_READ))) {
    const bySalon = db
      .selectFrom('jarLots')
      .where('jarLots.salonId', 'in', slice)
      .where('jarLots.productId', '=', recall.productId)
      .where(conditions.isAffected)
      .groupBy('jarLots.salonId')
      .select(['jarLots.salonId', sql<number>`count(distinct ${jar})`.as('total')]);
    const affected = await bySalon
      .select(sql<number>`count(distinct case when ${conditions.holds} then ${jar} end)`.as('jars'))
      .execute();
    // Only a jar's own salon can tick it off.
    const called = await bySalon
      .innerJoin('recallCalls', 'recallCalls.batchUuid', 'jarLots.batchUuid')
      .innerJoin('records', 'records.uuid', 'recallCalls.recordUuid')
      .where('recallUuid', '=', recall.uuid)
      .whereRef('records.salonId', '=', 'jarLots.salonId')
      .execute();
    for (const { salonId, total, jars } of affected) {
      const calledJars = called.find((row) => row.salonId === salonId)?.total ?? 0;
      progress.set(salonId, { jars, possibleJars: total - jars, calledJars });
    }
  }
  return progress;
}
