import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getInsights, getQuietSalons } from '@/core/contract/insights';
import { getReactionReports, getReportedLots } from '@/core/contract/reaction-reports';
import { createRecall, getRecalls } from '@/core/contract/recalls';
import { recordBatch } from '@/device/db/batches';
import { createClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { batchContent } from '../support/clients';
import { recordReaction } from '../support/reactions';
import { now, salonsForTests } from '../support/salon';

const salons = salonsForTests();

const JOINS_RECORDS = /^select .* join "(records|jar_lots|batches|formulas)"/;
/** Either reads more with each year of work. In a join, that cost multiplies. */
const READS_TOO_MUCH =
  /^SCAN (records|record_refs|jar_lots|batches|formulas)\b|\(salon_id=\?( AND type=\?)?\)$/;

// SQLite plans without looking at the rows, so a small database shows what a large one would do.
test('no join of a save, an erasure or a brand’s page reads a whole table or a whole salon', async () => {
  const prepare = vi.spyOn(Database.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());
  const { one } = await salons.twoTablets();
  const admin = await salons.server.signIn('ADMIN');
  const client = await createClient(one.store, { name: 'Zofia' }, now());
  const jar = batchContent(client);
  const { uuid: batchUuid } = await recordBatch(one.store, jar, now());
  await recordReaction(one.store, client, { batchUuid, isReported: true });
  await one.sync();

  const [{ productId, lot }] = jar.components;
  await admin.call(createRecall, { body: { productId, lots: [lot], message: 'Do not use' } });
  for (const search of ['', lot]) await admin.call(getReactionReports, { query: { search } });
  for (const page of [getRecalls, getReportedLots, getInsights, getQuietSalons])
    await admin.call(page);
  await eraseClient(one.store, client, now());
  await one.sync();

  const joins = prepare.mock.calls.flat().filter((text) => JOINS_RECORDS.test(text));
  const file = new Database(join(salons.server.database.dataDir, 'mixtura.sqlite'));
  onTestFinished(() => void file.close());
  const wasteful = joins.flatMap((text) =>
    file
      .prepare<unknown[], { detail: string }>(`explain query plan ${text}`)
      .all([...text.matchAll(/\?/g)].map(() => 1))
      .flatMap(({ detail }) => (READS_TOO_MUCH.test(detail) ? `${detail} in ${text}` : [])),
  );
  expect(joins.length).toBeGreaterThan(5);
  expect(wasteful).toEqual([]);
});
