import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Sheet } from '@/core/spreadsheet/grid';
import type { XlsxLimits, XlsxOutcome, XlsxReader } from '@/core/spreadsheet/read-spreadsheet';
import { mapPaced } from '@server/platform/pace';

const WORKER_HEAP_MEGABYTES = 1536;
const WORKER_DEADLINE_MS = 120_000;

/** Each row is JSON. Copying millions of single cells to a thread would hold up the server. */
export type SentSheet = Omit<Sheet, 'rows'> & { rows: string[] };
export type Job = { bytes: Uint8Array; limits: XlsxLimits } | { sheets: SentSheet[] };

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

export async function writeXlsx(sheets: readonly Sheet[]): Promise<Uint8Array<ArrayBuffer>> {
  const sent: SentSheet[] = [];
  for (const sheet of sheets) {
    sent.push({ ...sheet, rows: await mapPaced(sheet.rows, (row) => JSON.stringify(row)) });
  }
  return runInWorker({ sheets: sent });
}
