import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getChanges } from '@/core/contract/changes';
import { getEvaluationData } from '@/core/contract/evaluations';
import { IDEMPOTENCY_HEADER, SAVE_ID_HEADER, saveFormula } from '@/core/contract/formulas';
import { getTranslations } from '@/core/contract/public-texts';
import type { Engine } from '@server/platform/db/connection';
import { startServerProcess } from '../../tests/support/server-process';
import { availableEngines, createDatabase, ENGINE_NAMES } from '../support/databases';
import type { Figure } from '../support/figures';
import { megabytesOf } from '../support/memory';
import { closeAtEnd } from '../support/resources';
import { interleave, timed } from '../support/runs';
import { filledServer, type User } from '../support/servers';

const CLIENTS = 50;
const RUNS = { warmUps: 1, rounds: 3 };
const RUN_MS = 1500;
const BARE_SERVER = fileURLToPath(new URL('bare-server.js', import.meta.url));

interface Client {
  token: string;
  /** A formula as JSON, made once, so that the load costs little to send. */
  content: string;
}

function post(url: URL, agent: Agent, { token, content }: Client) {
  const key = randomUUID();
  const headers = {
    Authorization: `Bearer ${token}`,
    'Content-Type': 'application/json',
    [IDEMPOTENCY_HEADER]: key,
    [SAVE_ID_HEADER]: key,
  };
  return new Promise((resolve, reject) => {
    const sending = request(url, { method: saveFormula.method, agent, headers }, (reply) => {
      if (reply.statusCode !== 200) reject(new Error(`A save got ${reply.statusCode}`));
      reply.resume().on('end', resolve);
    });
    sending.on('error', reject).end(`{"uuid":"${randomUUID()}",${content.slice(1)}`);
  });
}

/** Each client sends its next new formula as soon as the last is answered. */
async function savesPerSecond(origin: string, clients: Client[]) {
  const url = new URL(saveFormula.path, origin);
  const agent = new Agent({ keepAlive: true });
  const end = performance.now() + RUN_MS;
  let count = 0;
  async function keepSaving(client: Client) {
    for (; performance.now() < end; count++) await post(url, agent, client);
  }
  const ms = await timed(() => Promise.all(clients.map(keepSaving)));
  agent.destroy();
  return (count * 1000) / ms;
}

/** What a new tablet fetches: the largest replies that the server builds, and partly keeps. */
async function downloadEverything(consultant: User) {
  await consultant.call(getTranslations);
  await consultant.call(getEvaluationData);
  let page = await consultant.call(getChanges);
  while (page.hasMore) page = await consultant.call(getChanges, { query: { since: page.cursor } });
}

async function measureOn(engine: Engine): Promise<Figure[]> {
  const server = await filledServer('large', engine);
  const bare = await startServerProcess((await createDatabase(engine)).env, BARE_SERVER);
  closeAtEnd(() => bare.stop());
  const clients: Client[] = [];
  while (clients.length < CLIENTS) {
    const { token } = await server.addConsultant();
    clients.push({ token, content: JSON.stringify(server.nextFormula()) });
  }
  await downloadEverything(server.consultant);

  const { baseline, value } = await interleave(RUNS, {
    baseline: () => savesPerSecond(bare.url, clients),
    value: () => savesPerSecond(server.url, clients),
  });
  const name = ENGINE_NAMES[engine];
  return [
    { name: `Saves of ${CLIENTS} clients, ${name}`, value, unit: '/s', baseline },
    {
      name: `Server memory, ${name}`,
      value: megabytesOf(server.pid),
      unit: 'MB',
      atMost: 250,
    },
  ];
}

export async function saves(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const engine of availableEngines()) figures.push(...(await measureOn(engine)));
  return figures;
}
