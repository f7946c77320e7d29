import { sql } from 'kysely';
import type { EntryTable } from '@/core/contract/public-texts';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import { raiseVersions, requireEntries } from './entries';

export type Score = Row<'scores'>;
/** One entry's scores, by the other side's id. */
type ScoreMap = Record<string, number>;

const SIDES = {
  product: { own: 'productId', other: 'indicatorId', otherTable: 'indicator' },
  indicator: { own: 'indicatorId', other: 'productId', otherTable: 'product' },
} as const;

async function storeScores(tx: Tx, scores: readonly Score[]): Promise<void> {
  for (const batch of inBatches(scores)) {
    await tx
      .insertInto('scores')
      .values(batch.map(({ productId, indicatorId, score }) => ({ productId, indicatorId, score })))
      .onConflict((conflict) =>
        conflict.columns(['productId', 'indicatorId']).doUpdateSet({ score: sql`excluded.score` }),
      )
      .execute();
    const zeroed = new Set(batch.filter(({ score }) => score === 0).map((row) => row.productId));
    if (zeroed.size === 0) continue;
    const zeros = tx.deleteFrom('scores').where('score', '=', 0);
    await zeros.where('productId', 'in', [...zeroed]).execute();
  }
}

/** Writes changed scores, each pair once. A score is part of both entries, so it edits both. */
export async function writeScores(tx: Tx, scores: readonly Score[]): Promise<void> {
  await storeScores(tx, scores);
  for (const table of ['product', 'indicator'] as const) {
    await raiseVersions(
      tx,
      table,
      scores.map((score) => score[SIDES[table].own]),
    );
  }
}

/** Reads the scores of one entry or of all, and returns them by entry. */
export async function readScoreMaps(
  db: Db,
  { table, id }: { table: EntryTable; id?: number },
): Promise<(id: number) => ScoreMap> {
  const { own, other } = SIDES[table];
  const all = db.selectFrom('scores').selectAll().where('score', '!=', 0);
  const maps: Record<number, ScoreMap> = {};
  for (const row of await (id === undefined ? all : all.where(own, '=', id)).execute()) {
    (maps[row[own]] ??= {})[row[other]] = row.score;
  }
  return (entryId) => maps[entryId] ?? {};
}

/** Replaces a product's or indicator's scores, and raises each changed counterpart's version. */
export async function replaceScores(
  tx: Tx,
  { table, id, scores }: { table: EntryTable; id: number; scores: ScoreMap },
): Promise<void> {
  const { otherTable } = SIDES[table];
  const stored = (await readScoreMaps(tx, { table, id }))(id);
  const changed = Object.keys({ ...stored, ...scores })
    .map(Number)
    .filter((other) => (scores[other] ?? 0) !== (stored[other] ?? 0));

  await requireEntries(tx, otherTable, changed);
  const pairWith = (other: number): Omit<Score, 'score'> =>
    table === 'product'
      ? { productId: id, indicatorId: other }
      : { productId: other, indicatorId: id };
  await storeScores(
    tx,
    changed.map((other) => ({ ...pairWith(other), score: scores[other] ?? 0 })),
  );
  await raiseVersions(tx, otherTable, changed);
}
