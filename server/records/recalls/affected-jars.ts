import { sql, type Expression, type SqlBool } from 'kysely';
import type { RecallProgress } from '@/core/contract/recalls';
import { judgeOf } from '@/core/domain/lot/recall-match';
import type { Db, Row } from '@server/platform/db/tables';
import { mapPaced } from '@server/platform/pace';

type Recall = Row<'recalls'>;

export const lotsOf = ({ lots }: Recall): string[] => JSON.parse(lots) as string[];

/** Literals, since salons may have typed more keys than a statement takes parameters. */
const isAmong = (keys: string[]): Expression<SqlBool> =>
  keys.length === 0
    ? sql`1 = 0`
    : sql`${sql.ref('jarLots.lotKey')} in (${sql.join(keys.map((key) => sql.lit(key)))})`;

/** Conditions on a product's rows in `jarLots`. Each lot is judged once, and the database counts. */
async function conditionsOf(
  db: Db,
  recall: Recall,
): Promise<Record<'holds' | 'isAffected', Expression<SqlBool>>> {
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

export async function findAffectedSalonIds(db: Db, recall: Recall): Promise<Set<number>> {
  const { isAffected } = await conditionsOf(db, recall);
  const rows = await db
    .selectFrom('jarLots')
    .select('salonId')
    .distinct()
    .where('productId', '=', recall.productId)
    .where(isAffected)
    .execute();
  return new Set(rows.map(({ salonId }) => salonId));
}

/** By salon id. A jar counts once, also if it holds the product from two lots. */
export async function countAffectedJars(
  db: Db,
  recall: Recall,
): Promise<Map<number, RecallProgress>> {
  const { holds, isAffected } = await conditionsOf(db, recall);
  const jar = sql.ref('jarLots.batchUuid');
  const bySalon = db
    .selectFrom('jarLots')
    .where('jarLots.productId', '=', recall.productId)
    .where(isAffected)
    .groupBy('jarLots.salonId')
    .select(['jarLots.salonId', sql<number>`count(distinct ${jar})`.as('total')]);
  const affected = await bySalon
    .select(sql<number>`count(distinct case when ${holds} then ${jar} end)`.as('jars'))
    .execute();
  // Only a jar's own salon can tick it off.
  const called = await bySalon
    .innerJoin('recallCalls', 'recallCalls.batchUuid', 'jarLots.batchUuid')
    .innerJoin('records', 'records.uuid', 'recallCalls.recordUuid')
    .where('recallUuid', '=', recall.uuid)
    .whereRef('records.salonId', '=', 'jarLots.salonId')
    .execute();
  const calledIn = new Map(called.map(({ salonId, total }) => [salonId, total]));
  return new Map(
    affected.map(({ salonId, total, jars }) => [
      salonId,
      { jars, possibleJars: total - jars, calledJars: calledIn.get(salonId) ?? 0 },
    ]),
  );
}
