import { setImmediate } from 'node:timers/promises';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import type { Job } from '@server/platform/jobs/runner';
import { paced } from '@server/platform/pace';
import type { Core } from '@server/platform/services';
import { writeScores, type Score } from '../entries/scores';
import { packScore, unpackScores, type PackedScores } from './packed-scores';

// Writing millions of scores would hold the write lock, and with it every login and save, for many
// seconds. So a large import commits its scores as a few long texts, and short writes then move
// them into their table. If the server dies between those, the job below completes the import.

export const SCORES_PER_WRITE = 25_000;

async function writePaced(tx: Tx, scores: readonly Score[]): Promise<void> {
  for await (const batch of paced(inBatches(scores))) await writeScores(tx, batch);
}

/** Writes few scores at once, and leaves many pending. Resolves with whether all are written. */
export async function commitScores<Edit>(
  tx: Tx,
  edits: readonly Edit[],
  toScore: (edit: Edit) => Score,
): Promise<boolean> {
  if (edits.length <= SCORES_PER_WRITE) {
    await writePaced(tx, edits.map(toScore));
    return true;
  }
  for await (const slice of paced(inBatches(edits, SCORES_PER_WRITE))) {
    const packed: PackedScores = [];
    for (const item of slice) packScore(packed, toScore(item));
    const scores = JSON.stringify(packed);
    await tx.insertInto('pendingScores').values({ scores }).execute();
  }
  return false;
}

export async function hasPendingScores(db: Db): Promise<boolean> {
  return (await db.selectFrom('pendingScores').select('id').limit(1).execute()).length > 0;
}

async function writeNextSlice(tx: Tx, now: Date): Promise<void> {
  const oldestFirst = tx.selectFrom('pendingScores').selectAll().orderBy('id');
  const slice = await oldestFirst.limit(1).executeTakeFirst();
  if (!slice) return;
  await writePaced(tx, [...unpackScores(JSON.parse(slice.scores) as PackedScores)]);
  await tx.deleteFrom('pendingScores').where('id', '=', slice.id).execute();
  // Tablets keep the catalogue that they have until the new one is whole.
  if (!(await hasPendingScores(tx))) await bumpCatalogueVersion(tx, now);
}

export async function writePendingScores(core: Core, closing?: AbortSignal): Promise<void> {
  while (!closing?.aborted && (await hasPendingScores(core.db))) {
    await core.write(null, (tx) => writeNextSlice(tx, core.now()));
    await setImmediate();
  }
}

export const pendingScoresJob: Job = {
  name: 'pending-scores',
  everyMs: 60_000,
  run: writePendingScores,
};
