import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Sheet } from '@/core/spreadsheet/grid';
import type { XlsxLimits, XlsxOutcome, XlsxReader } from '@/core/spreadsheet/read-spreadsheet';

const WORKER_HEAP_MEGABYTES = 1536;
const WORKER_DEADLINE_MS = 120_000;

export type Job = { bytes: Uint8Array; limits: XlsxLimits } | { sheets: readonly Sheet[] };

async function runInWorker<Outcome>(job: Job): Promise<Outcome> {
  const worker = new Worker(new URL('./xlsx-worker.js', import.meta.url), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MEGABYTES },
  });
  try {
    const signal = AbortSignal.timeout(WORKER_DEADLINE_MS);
    const [outcome] = (await once(worker, 'message', { signal })) as [Outcome];
    return outcome;
  } finally {
    await worker.terminate();
  }
}

function asExhaustion(error: NodeJS.ErrnoException): XlsxOutcome {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY' && error.code !== 'ABORT_ERR') throw error;
  return { refused: 'bytes' };
}

export const readXlsxInWorker: XlsxReader = (bytes, limits) =>
  runInWorker<XlsxOutcome>({ bytes, limits }).catch(asExhaustion);

export const writeXlsx = (sheets: readonly Sheet[]): Promise<Uint8Array<ArrayBuffer>> =>
  runInWorker({ sheets });
