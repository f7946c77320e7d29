import { setTimeout as sleep } from 'node:timers/promises';
import writeXlsxFile from 'write-excel-file/node';
import { importScoreTable } from '@/core/contract/catalogue-files';
import { getHealth } from '@/core/contract/system';
import { largeScoreTable, toCsv } from '../../tests/support/score-files';
import { SIZES, type Size } from '../data/sizes';
import { interleaveAll, median, timed } from '../support/runs';
import { startServer, type User } from '../support/servers';

const RUNS = { warmUps: 0, rounds: 3 };
const PROBE_INTERVAL_MS = 10;

type Encode = (rows: (string | number)[][]) => Promise<string | Uint8Array>;

const FORMATS: Record<string, Encode> = {
  CSV: async (rows) => toCsv(rows),
  XLSX: (rows) => writeXlsxFile(rows).toBuffer(),
};

/** Times a request, and the health checks that a second caller sends meanwhile. */
async function timeBesideHealthChecks(caller: User, request: () => Promise<unknown>) {
  const waits: number[] = [];
  const done = new AbortController();
  async function probe() {
    while (!done.signal.aborted) {
      waits.push(await timed(() => caller.call(getHealth)));
      await sleep(PROBE_INTERVAL_MS);
    }
  }
  const [ms] = await Promise.all([timed(request).finally(() => done.abort()), probe()]);
  return {
    ms: Math.round(ms),
    medianWaitMs: Math.round(median(waits)),
    longestWaitMs: Math.round(Math.max(...waits)),
  };
}

/** On a new server that one small import has warmed up. */
async function timeImport(encode: Encode, { products, indicators }: Size) {
  const server = await startServer('sqlite', { SAMPLE_CATALOGUE: 'false' });
  const { admin } = server;
  const send = (body: unknown) => admin.call(importScoreTable, { query: { create: true }, body });
  await send(await encode(largeScoreTable(20, indicators, 1)));
  const body = await encode(largeScoreTable(products, indicators));
  const times = await timeBesideHealthChecks(admin, async () => {
    const { changedScores } = await send(body);
    if (changedScores !== products * indicators)
      throw new Error(`Only ${changedScores} scores changed`);
  });
  await server.stop();
  return times;
}

export async function importing() {
  for (const [format, encode] of Object.entries(FORMATS)) {
    const times = await interleaveAll(RUNS, {
      usual: () => timeImport(encode, SIZES.usual),
      large: () => timeImport(encode, SIZES.large),
    });
    const ratio = (times.large.ms / times.usual.ms).toFixed(1);
    console.log(`${format} import: ten times the products take ${ratio} times as long`);
    console.table(times);
  }
}
