import {
  deleteRegion,
  getMyRegions,
  getRegions,
  saveRegion,
  type Region,
} from '@/core/contract/regions';
import { toLocaleKey } from '@/core/domain/locale';
import { changesBetween, type Changed, type Facts } from '@server/platform/audit/changes';
import type { Audit } from '@server/platform/db/write';
import { createOnce } from '@server/platform/http/create-once';
import { route } from '@server/platform/http/route';
import { readManagedRegions } from './reach';
import { removeRegion, storeRegion } from './region-writes';
import { readRegions } from './regions';
import { readUsage } from './usage';

const message = ({ name }: Region): string => name;

const factsOf = ({ name, defaultLocale, enabled }: Region): Facts => ({
  FIELD_REGION: name,
  LANGUAGES_LANGUAGE: toLocaleKey(defaultLocale),
  ADMIN_ENABLED: enabled,
});

export const regionRoutes = [
  route(getRegions, ({ services }) =>
    services.snapshot(async (db) => {
      const usageOf = await readUsage(db);
      return (await readRegions(db)).map((region) => ({ ...region, usage: usageOf(region.id) }));
    }),
  ),

  route(getMyRegions, ({ services, caller }) => readManagedRegions(services.db, caller)),

  route(saveRegion, (call) => {
    const audit: Audit<Changed<Region>> = {
      username: call.caller.email,
      type: 'SAVE_REGION',
      message: ({ result }) => result.name,
      changes: ({ changes }) => changes,
    };
    return createOnce(call, audit, async (tx) => {
      const stored = (await readRegions(tx)).find(({ id }) => id === call.body.id);
      const result = await storeRegion(tx, call.body);
      return { result, changes: stored ? changesBetween(factsOf(stored), factsOf(result)) : [] };
    }).then(({ result }) => result);
  }),

  route(deleteRegion, async ({ services, caller, query }) => {
    await services.write<Region>({ username: caller.email, type: 'DELETE_REGION', message }, (tx) =>
      removeRegion(tx, query.id),
    );
    return true as const;
  }),
];
