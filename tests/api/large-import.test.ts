import { expect, test } from 'vitest';
import { importScoreTable } from '@/core/contract/catalogue-files';
import {
  commitScores,
  pendingScoresJob,
  SCORES_PER_WRITE,
} from '@server/catalogue/import/pending-scores';
import { readVersions } from '@server/platform/db/versions';
import { largeScoreTable, toCsv } from '../support/score-files';
import { serverForTests } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
const INDICATORS = 500;
const PRODUCTS = SCORES_PER_WRITE / INDICATORS + 1;

test('an import of several writes is whole when it answers, or once the job has run', async () => {
  const admin = await server.signIn('ADMIN');
  const body = toCsv(largeScoreTable(PRODUCTS, INDICATORS));
  const upload = () => admin.call(importScoreTable, { query: { create: true }, body });
  const readScores = () => server.db.selectFrom('scores').selectAll().execute();
  expect(await upload()).toMatchObject({ changedScores: PRODUCTS * INDICATORS });
  const scores = await readScores();
  expect(scores).toHaveLength(PRODUCTS * INDICATORS);
  expect(await upload()).toMatchObject({ changedScores: 0 });

  // As a server leaves it that dies right after the import's commit.
  const before = await readVersions(server.db);
  await server.services.write(null, (tx) =>
    commitScores(tx, scores, (score) => ({ ...score, score: 7 })),
  );
  await server.runJobs(pendingScoresJob.name);
  expect(new Set((await readScores()).map(({ score }) => score))).toEqual(new Set([7]));
  expect((await readVersions(server.db)).catalogueVersion).toBeGreaterThan(before.catalogueVersion);
});
