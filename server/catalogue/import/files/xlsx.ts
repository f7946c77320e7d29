import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { mapPaced } from '@server/platform/pace';
import { refuseFile } from '../findings';
import { MAX_COLUMNS, MAX_ROWS, toRow, type Grid, type Sheet } from './grid';

const MAX_UNZIPPED_MEGABYTES = 100;
const WORKER_HEAP_MEGABYTES = 1536;
const WORKER_DEADLINE_MS = 120_000;

const LIMITS = {
  bytes: MAX_UNZIPPED_MEGABYTES * 1024 * 1024,
  rows: MAX_ROWS,
  columns: MAX_COLUMNS,
};

/** Each row crosses threads as JSON: copying millions of cells in one go would stall the server. */
interface PackedSheet {
  name: string;
  rows: string[];
}

export interface ReadJob {
  task: 'read';
  bytes: Uint8Array;
  limits: typeof LIMITS;
}

export interface WriteJob {
  task: 'write';
  sheets: PackedSheet[];
}

export type ReadOutcome =
  { sheets: PackedSheet[] } | { exceeded: keyof typeof LIMITS } | { unreadable: true };

async function runInWorker<Outcome>(job: ReadJob | WriteJob): Promise<Outcome> {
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

function refuseAsTooLarge(limit: keyof typeof LIMITS): never {
  if (limit === 'rows') refuseFile('IMPORT_TOO_MANY_ROWS', {}, MAX_ROWS);
  if (limit === 'columns') refuseFile('IMPORT_TOO_MANY_COLUMNS', {}, MAX_COLUMNS);
  refuseFile('IMPORT_TOO_LARGE_UNZIPPED', {}, MAX_UNZIPPED_MEGABYTES);
}

function asExhaustion(error: NodeJS.ErrnoException): ReadOutcome {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY' && error.code !== 'ABORT_ERR') throw error;
  return { exceeded: 'bytes' };
}

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  const job: ReadJob = { task: 'read', bytes, limits: LIMITS };
  const outcome = await runInWorker<ReadOutcome>(job).catch(asExhaustion);
  if ('unreadable' in outcome) refuseFile('IMPORT_UNREADABLE');
  if ('exceeded' in outcome) refuseAsTooLarge(outcome.exceeded);

  const grids: Grid[] = [];
  for (const { name, rows: packed } of outcome.sheets) {
    const rows = await mapPaced(packed.entries(), ([index, cells]) =>
      toRow(JSON.parse(cells) as string[], index + 1),
    );
    grids.push({ name, rows: rows.filter((row) => row !== undefined) });
  }
  return grids;
}

export async function writeXlsx(sheets: readonly Sheet[]): Promise<Uint8Array<ArrayBuffer>> {
  const packed: PackedSheet[] = [];
  for (const { name, rows } of sheets) {
    packed.push({ name, rows: await mapPaced(rows, (row) => JSON.stringify(row)) });
  }
  return runInWorker({ task: 'write', sheets: packed });
}
