import {
  deleteRegion,
  getMyRegions,
  getRegions,
  saveRegion,
  type Region,
} from '@/core/contract/regions';
import { route } from '@server/platform/http/route';
import { readManagedRegions } from './reach';
import { removeRegion, storeRegion } from './region-writes';
import { readRegions } from './regions';
import { readUsage } from './usage';

const message = ({ name }: Region): string => name;

export const regionRoutes = [
  route(getRegions, ({ services }) =>
    services.snapshot(async (db) => {
      const usageOf = await readUsage(db);
      return (await readRegions(db)).map((region) => ({ ...region, usage: usageOf(region.id) }));
    }),
  ),

  route(getMyRegions, ({ services, caller }) => readManagedRegions(services.db, caller)),

  route(saveRegion, ({ services, caller, body }) =>
    services.write<Region>({ username: caller.email, type: 'SAVE_REGION', message }, (tx) =>
      storeRegion(tx, body),
    ),
  ),

  route(deleteRegion, async ({ services, caller, query }) => {
    await services.write<Region>({ username: caller.email, type: 'DELETE_REGION', message }, (tx) =>
      removeRegion(tx, query.id),
    );
    return true as const;
  }),
];
