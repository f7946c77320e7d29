import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { contentOf } from '@/core/domain/formula/formula';
import { createDevice } from '@/device/session/device';
import { syncRecords } from '@/device/sync/records';
import { createTestDatabase } from '../support/database';
import { startTestServer, type TestServer } from '../support/server';
import { signedInTablet } from '../support/tablet';
import { loadIndexedDb } from './indexed-db-dump';
import { listReleases, readRelease, viewOfServer, viewOfTablet } from './release-files';

const schemaOf = async ({ db }: TestServer) =>
  (await sql`select name, sql from sqlite_master order by name`.execute(db)).rows;

const byUuid = (records, part = (record) => record) =>
  Object.fromEntries(records.map((record) => [record.uuid, part(record)]));

describe.each(listReleases())('what release %s stored', (name) => {
  const release = readRelease(name);
  const { seen } = release;
  let server: TestServer;

  async function openTablet() {
    const indexedDB = new IDBFactory();
    await loadIndexedDb(indexedDB, release.device);
    const device = createDevice({ origin: server.url, storage: { indexedDB, IDBKeyRange } });
    return { device, store: device.accountStore(seen.uid) };
  }

  beforeAll(async () => {
    // The day after, when the login and the idempotency keys still hold.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(seen.at) + 86_400_000 });
    const database = await createTestDatabase('');
    writeFileSync(join(database.dataDir, 'mixtura.sqlite'), release.server);
    server = await startTestServer({ database });
  });
  afterAll(async () => {
    await server.close();
    await server.database.drop();
    vi.useRealTimers();
  });

  test('migrates to the schema of a new installation', async ({ onTestFinished }) => {
    const fresh = await startTestServer({ database: await createTestDatabase('') });
    onTestFinished(() => fresh.close().then(() => fresh.database.drop()));
    expect(await schemaOf(server)).toEqual(await schemaOf(fresh));
  });

  test('opens whole on both sides, and the outbox then arrives once', async () => {
    expect(await viewOfServer(await server.logInAs(seen.email))).toMatchObject(seen.server);
    const { device, store } = await openTablet();
    expect(await viewOfTablet(store)).toMatchObject(seen.tablet);
    expect(await store.outbox.count()).toBeGreaterThan(5);

    await syncRecords(device);
    expect(await store.outbox.count()).toBe(0);
    const other = await signedInTablet(seen.email, { origin: server.url });
    await syncRecords(other.device);
    const { formulas, clients, batches } = await viewOfTablet(other.store);
    const details = ({ name: clientName, cautionIds }) => [clientName, cautionIds];
    const components = (batch) => batch.components;
    expect(byUuid(formulas, contentOf)).toEqual(byUuid(seen.tablet.formulas, contentOf));
    expect(byUuid(clients, details)).toEqual(byUuid(seen.tablet.clients, details));
    expect(byUuid(batches, components)).toEqual(byUuid(seen.tablet.batches, components));
  });
});
