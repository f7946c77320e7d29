import { getInsights, getOutcomes, getQuietSalons } from '@/core/contract/insights';
import { setSharing } from '@/core/contract/my-salon';
import { groupBy } from '@/core/domain/groups';
import { judgeScores, type Effect, type Outcome } from '@/core/domain/insights/outcomes';
import { summarise } from '@/core/domain/insights/usage';
import { readManagedRegions } from '@server/identity/regions/reach';
import { requireOwner } from '@server/identity/salons/members';
import type { Db } from '@server/platform/db/tables';
import { bulkRoute, route } from '@server/platform/http/route';
import { paced } from '@server/platform/pace';
import { readEffects, readFigures } from './figures';
import { readQuietSalons } from './quiet-salons';

/** Against the scores as they stand now, so that a corrected one loses its flag at once. */
async function judge(db: Db, effects: Effect[]): Promise<Outcome[]> {
  const scores = new Map<string, number>();
  for await (const id of paced(groupBy(effects, ({ productId }) => productId).keys())) {
    const rows = await db.selectFrom('scores').selectAll().where('productId', '=', id).execute();
    for (const { indicatorId, score } of rows) scores.set(`${id} ${indicatorId}`, score);
  }
  return judgeScores(effects, (of) => scores.get(`${of.productId} ${of.indicatorId}`) ?? 0);
}

export const insightRoutes = [
  bulkRoute(getInsights, async ({ services, caller }) => {
    const figures = await readFigures({ services, accountId: caller.id });
    const regions = (await readManagedRegions(services.db, caller)).map(({ id, name }) => ({
      id,
      name,
      sharingSalons: figures.regions.get(id)?.sharingSalons ?? 0,
      ...(figures.regions.get(id) ?? summarise([])).usage,
    }));
    return { months: figures.months, regions };
  }),

  bulkRoute(getOutcomes, async ({ services, caller }) =>
    judge(services.db, await readEffects({ services, accountId: caller.id })),
  ),

  route(getQuietSalons, ({ services, caller }) =>
    readQuietSalons(services.db, caller, services.now()),
  ),

  route(setSharing, async ({ services, caller, body: { sharesStatistics } }) => {
    const message = sharesStatistics ? 'on' : 'off';
    await services.write(
      { username: caller.email, type: 'SET_SALON_SHARING', message },
      async (tx) => {
        const { salonId } = await requireOwner(tx, caller);
        await tx.deleteFrom('sharingSalons').where('salonId', '=', salonId).execute();
        if (sharesStatistics) await tx.insertInto('sharingSalons').values({ salonId }).execute();
      },
    );
    return true as const;
  }),
];
