// A thread that saves formulas as another salon's tablet would. In the thread that sends the heavy
// requests, a save would also wait for the sender's own work.
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { saveFormula } from '@/core/contract/formulas';
import { keyedSave } from '../../tests/support/formulas';
import { timed } from './runs';

const SAVE_INTERVAL_MS = 20;

const { url, token } = workerData as { url: string; token: string };
const agent = new Agent({ keepAlive: true });

async function save() {
  const { headers, body } = keyedSave();
  const sent = request(url + saveFormula.path, {
    agent,
    method: saveFormula.method,
    headers: { ...headers, Authorization: `Bearer ${token}` },
  });
  const [reply] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
  await once(reply.resume(), 'end');
  if (reply.statusCode !== 200) throw new Error(`The other salon's save: ${reply.statusCode}`);
}

for (;;) {
  parentPort?.postMessage(await timed(save));
  await sleep(SAVE_INTERVAL_MS);
}
