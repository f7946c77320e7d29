import { getReadiness } from '@/core/contract/readiness';
import type { Db } from '@server/platform/db/tables';
import { route } from '@server/platform/http/route';
import { readSnapshot } from '../import/snapshot';
import { findGaps, type Stock } from './find-gaps';

async function readStock(db: Db): Promise<Stock> {
  const snapshot = await readSnapshot(db);
  const all = db.selectFrom('regions').select(['id', 'defaultLocale']);
  const open = await all.where('enabled', '=', 1).execute();
  return {
    ...snapshot,
    regions: snapshot.regions.filter(({ id }) => open.some((region) => region.id === id)),
    spoken: snapshot.locales.filter((each) => open.some((region) => region.defaultLocale === each)),
  };
}

export const readinessRoutes = [
  route(getReadiness, async ({ services, query }) => ({
    gaps: findGaps(await services.snapshot(readStock), query),
  })),
];
