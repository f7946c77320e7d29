import * as v from 'valibot';
import type { QueryOf } from '@/core/contract/endpoint';
import type { getReactionReports, ReportPage } from '@/core/contract/reaction-reports';
import { lotKeyOf } from '@/core/domain/lot/lot-match';
import type { LotTally } from '@/core/domain/reaction/lot-clusters';
import { ReactionSchema } from '@/core/domain/reaction/reaction';
import { reportOf } from '@/core/domain/reaction/report';
import { unindexed } from '@server/platform/db/sql';
import type { Db } from '@server/platform/db/tables';

const StoredSchema = v.pipe(v.string(), v.parseJson(), ReactionSchema);

/** The lots in force in each reported jar. A report can name only a jar of its own salon. */
const reportedLotsIn = (db: Db) =>
  db
    .selectFrom('reactionReports as report')
    // SQLite keeps the order of cross joins, and so starts from the reports, which are few.
    .crossJoin('records')
    .crossJoin('jarLots')
    .whereRef('records.uuid', '=', 'report.reactionUuid')
    .whereRef('jarLots.batchUuid', '=', 'report.batchUuid')
    .where(unindexed('jarLots.salonId'), '=', unindexed('records.salonId'));

/** By lot and salon, of the jars mixed since a day. */
export function countReportedJars(
  db: Db,
  since: string,
): Promise<(Omit<LotTally, 'jars'> & { lot: string })[]> {
  return reportedLotsIn(db)
    .where('mixedOn', '>=', since)
    .where('lotKey', '!=', '')
    .groupBy(['productId', 'lotKey', 'jarLots.salonId'])
    .select(['productId', 'lotKey', 'jarLots.salonId'])
    .select(({ fn }) => [
      fn.count<number>('report.batchUuid').distinct().as('reportedJars'),
      fn.min('lot').as('lot'),
    ])
    .execute();
}

export async function readInbox(
  db: Db,
  { pageNo, pageSize, search, productId: wantedId }: QueryOf<typeof getReactionReports>,
): Promise<ReportPage> {
  const ofLot = reportedLotsIn(db)
    .select('report.id')
    .where('lotKey', '=', lotKeyOf(search))
    .$if(wantedId !== undefined, (query) => query.where('productId', '=', wantedId ?? 0));
  const found = db
    .selectFrom('reactionReports')
    .$if(search.trim() !== '', (query) => query.where('id', 'in', ofLot));
  const { total } = await found
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await found
    .innerJoin('records', 'records.uuid', 'reactionUuid')
    .select(['id', 'receivedOn', 'content'])
    .orderBy('id', 'desc')
    .limit(pageSize)
    .offset(pageNo * pageSize)
    .execute();
  const lots = await reportedLotsIn(db)
    .select(['report.id', 'productId', 'lot'])
    .where('report.id', '<=', rows[0]?.id ?? 0)
    .where('report.id', '>=', rows.at(-1)?.id ?? 0)
    .execute();

  const reports = rows.map(({ id, receivedOn, content }) => {
    const report = reportOf(v.parse(StoredSchema, content));
    const products = report.products.map(({ productId, lot }) => ({
      productId,
      lot: lots.find((each) => each.id === id && each.productId === productId)?.lot ?? lot,
    }));
    return { id, receivedOn, ...report, products };
  });
  return { reports, totalPages: Math.ceil(total / pageSize) };
}
