import { refreshLogin } from '@/core/contract/authorization';
import { getChanges } from '@/core/contract/changes';
import { getEvaluationData } from '@/core/contract/evaluations';
import { getTranslationVersion } from '@/core/contract/public-texts';
import { getUser } from '@/core/contract/user';
import { DEFAULT_DEADLINE_MS } from '@/device/api/transport';
import type { Engine } from '@server/platform/db/connection';
import type { TestRequest } from '../../tests/support/http-client';
import { growCatalogue } from '../data/catalogue';
import { createFormulas } from '../data/formulas';
import { requestFor, waitingRecords, type NewRecord } from '../data/salon';
import { IS_TRIAL, SIZES } from '../data/sizes';
import { availableEngines, ENGINE_NAMES } from '../support/databases';
import type { Figure } from '../support/figures';
import { timed } from '../support/runs';
import { startServer, type User } from '../support/servers';

const TABLETS = IS_TRIAL ? 20 : 200;
const WAITING = 12;

/** Asks what the app asks when the network returns. Resolves with the time of each request. */
async function reconnectOne(user: User, waiting: NewRecord[]) {
  const times: number[] = [];
  async function ask(endpoint: { method: string; path: string }, request?: TestRequest) {
    const ms = await timed(async () => {
      const { status } = await user.send(endpoint, request);
      if (status !== 200) throw new Error(`${endpoint.path} got ${status}`);
    });
    times.push(ms);
  }
  async function syncRecords() {
    for (const { endpoint, ...request } of waiting.map(requestFor)) await ask(endpoint, request);
    await ask(getChanges);
  }
  async function refreshReferenceData() {
    for (const endpoint of [getTranslationVersion, getUser, getEvaluationData]) await ask(endpoint);
  }
  await ask(refreshLogin, { body: { refreshToken: user.refreshToken } });
  await Promise.all([syncRecords(), refreshReferenceData()]);
  return times;
}

async function measureOn(engine: Engine): Promise<Figure> {
  const server = await startServer(engine);
  await server.connection.transactInTurn((tx) => growCatalogue(tx, SIZES.usual));
  const nextFormula = await createFormulas(server.connection.reader);
  const tablets: [User, NewRecord[]][] = [];
  while (tablets.length < TABLETS) {
    tablets.push([await server.addConsultant(), waitingRecords(WAITING, nextFormula)]);
  }
  const times = await Promise.all(tablets.map((each) => reconnectOne(...each)));
  return {
    name: `Slowest request of ${TABLETS} tablets, ${ENGINE_NAMES[engine]}`,
    value: Math.max(...times.flat()),
    unit: 'ms',
    atMost: DEFAULT_DEADLINE_MS / 4,
  };
}

export async function reconnect(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const engine of availableEngines()) figures.push(await measureOn(engine));
  return figures;
}
