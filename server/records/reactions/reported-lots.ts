import type { ReportedLot } from '@/core/contract/reaction-reports';
import { judgeOf } from '@/core/domain/lot/recall-match';
import { judgeLots, type LotTally } from '@/core/domain/reaction/lot-clusters';
import type { Db } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';
import { lotsOf } from '../recalls/affected-jars';
import { countReportedJars } from './inbox';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** Of the jars mixed in the past year with a lot noted. One product at a time, so that saves go on. */
export async function readReportedLots(db: Db, now: Date): Promise<ReportedLot[]> {
  const since = new Date(now.getTime() - YEAR_MS).toISOString().slice(0, 10);
  const reported = await countReportedJars(db, since);
  if (reported.length === 0) return [];

  const byProduct: { tallies: LotTally[]; spellings: Map<string, string> }[] = [];
  let lotCount = 0;
  for await (const { id } of paced(await db.selectFrom('products').select('id').execute())) {
    const mixed = await db
      .selectFrom('jarLots')
      .where('productId', '=', id)
      .where('mixedOn', '>=', since)
      .where('lotKey', '!=', '')
      .groupBy(['productId', 'lotKey', 'salonId'])
      .select(['productId', 'lotKey', 'salonId', (eb) => eb.fn.countAll<number>().as('jars')])
      .execute();
    lotCount += new Set(mixed.map(({ lotKey }) => lotKey)).size;
    const own = reported.filter(({ productId }) => productId === id);
    const counts = new Map(own.map((row) => [`${row.salonId} ${row.lotKey}`, row.reportedJars]));
    byProduct.push({
      tallies: mixed.map((row) => ({
        ...row,
        reportedJars: counts.get(`${row.salonId} ${row.lotKey}`) ?? 0,
      })),
      spellings: new Map(own.map(({ lotKey, lot }) => [lotKey, lot])),
    });
  }

  const recalls = await db
    .selectFrom('recalls')
    .selectAll()
    .where('state', '!=', 'WITHDRAWN')
    .execute();
  const isRecalled = (productId: number, lotKey: string): boolean =>
    recalls.some(
      (recall) =>
        recall.productId === productId && judgeOf({ lots: lotsOf(recall) })(lotKey) === 'HOLDS',
    );

  const lots: ReportedLot[] = [];
  for await (const { tallies, spellings } of paced(byProduct)) {
    for (const { lotKey, ...finding } of judgeLots(tallies, lotCount)) {
      const lot = spellings.get(lotKey) ?? lotKey;
      lots.push({ ...finding, lot, isRecalled: isRecalled(finding.productId, lotKey) });
    }
  }
  return lots.sort(
    (one, other) =>
      Number(other.isFlagged) - Number(one.isFlagged) ||
      other.reportedJars - one.reportedJars ||
      one.jars - other.jars,
  );
}
