import { getHealth, getServerVersion } from '@/core/contract/system';
import { RELEASE } from '@/core/release';
import { readVersions } from '../db/versions';
import { refuse } from '../http/api-error';
import { route } from '../http/route';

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
