import { getHealth, getServerVersion } from '@/core/contract/system';
import { readVersions } from '../db/versions';
import { refuse } from '../http/api-error';
import { route } from '../http/route';
import { RELEASE } from '../release';

export const systemRoutes = [
  route(getHealth, async ({ services }) => {
    await readVersions(services.db).catch(() => refuse('UNAVAILABLE'));
    return { status: 'ok' as const };
  }),

  route(getServerVersion, async ({ services }) => ({
    version: RELEASE,
    id: (await readVersions(services.db)).textsVersion,
  })),
];
