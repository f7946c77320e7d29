import { getHealth, getServerVersion, getStatus } from '@/core/contract/system';
import { RELEASE } from '@/core/release';
import { readVersions } from '../db/versions';
import { refuse } from '../http/api-error';
import { route } from '../http/route';
import { readStatus } from './status';

export const systemRoutes = [
  route(getHealth, async ({ services }) => {
    if ((await services.checkHealth()) !== 'ok') refuse('UNAVAILABLE');
    return { status: 'ok' as const };
  }),

  route(getStatus, ({ services }) => readStatus(services)),

  route(getServerVersion, async ({ services }) => ({
    version: RELEASE,
    id: (await readVersions(services.db)).textsVersion,
  })),
];
