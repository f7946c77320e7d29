import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { getEvaluationData } from '@/core/contract/evaluations';
import { contentOf } from '@/core/domain/formula/formula';
import { batchContentOf } from '@/core/domain/jar/batch';
import { lotsIn } from '@/core/domain/lot/jar-lots';
import { consentType } from '@/core/records/consent';
import { contentIn } from '@/core/records/define-record';
import { patchTestType, reactionType } from '@/core/records/reaction';
import { importOutbox } from '@/device/db/outbox-file';
import { createDevice } from '@/device/session/device';
import { syncRecords } from '@/device/sync/records';
import { createTestDatabase } from '../support/database';
import { expectListsToMatchRecords } from '../support/lists';
import { startTestServer, type TestServer } from '../support/server';
import { signedInTablet } from '../support/tablet';
import { loadIndexedDb } from './indexed-db-dump';
import { clientFile, listReleases, readRelease, viewOfServer, viewOfTablet } from './release-files';

const schemaOf = async ({ db }: TestServer) =>
  (await sql`select name, sql from sqlite_master order by name`.execute(db)).rows;

/** For each list of records, the part that must be the same on every tablet. */
const CONTENT = {
  formulas: contentOf,
  clients: ({ name, cautionIds }) => ({ name, cautionIds }),
  batches: batchContentOf,
  recallCalls: ({ recallUuid, batchUuid }) => ({ recallUuid, batchUuid }),
  reminders: ({ dueOn, laterOn }) => ({ dueOn, laterOn }),
  visits: ({ day, severities, note }) => ({ day, severities, note }),
  photos: ({ clientUuid, takenOn }) => ({ clientUuid, takenOn }),
  reactions: (reaction) => contentIn(reactionType, reaction),
  patchTests: (test) => contentIn(patchTestType, test),
  lotCorrections: ({ batchUuid, productId, lot }) => ({ batchUuid, productId, lot }),
  shelfNotes: ({ productId, lot, expiresOn }) => ({ productId, lot, expiresOn }),
  priceTerms: ({ currency, jarFee }) => ({ currency, jarFee }),
  prices: ({ productId, per, price, cost }) => ({ productId, per, price, cost }),
  sales: ({ batchUuid, currency, lines }) => ({ batchUuid, currency, lines }),
  cardMerges: ({ clientUuid, otherClientUuid }) => ({ clientUuid, otherClientUuid }),
  consents: (consent) => contentIn(consentType, consent),
};

const contentsOf = (view, keep = (_record) => true) =>
  Object.entries(CONTENT).map(([list, part]) =>
    Object.fromEntries(
      (view[list] ?? []).filter(keep).map((record) => [record.uuid, part(record)]),
    ),
  );

const isParked = ({ state }) => state === 'refused';

describe.each(listReleases())('what release %s stored', (name) => {
  const release = readRelease(name);
  const { seen, exports } = release;
  let server: TestServer;

  async function openTablet() {
    const indexedDB = new IDBFactory();
    await loadIndexedDb(indexedDB, release.device);
    const device = createDevice({ origin: server.url, storage: { indexedDB, IDBKeyRange } });
    return { device, store: device.accountStore(seen.uid) };
  }

  async function newTablet() {
    const tablet = await signedInTablet(seen.email, { origin: server.url });
    await syncRecords(tablet.device);
    return tablet;
  }

  const viewOfNewTablet = async () => viewOfTablet((await newTablet()).store);

  /** What the release showed, but with today's usage and share in each unedited starter product. */
  async function seenWithStarterCorrections() {
    const fresh = await startTestServer({ database: await createTestDatabase('') });
    const shipped = await (
      await fresh.signIn('APP_USER')
    )
      .call(getEvaluationData)
      .finally(() => fresh.close().then(() => fresh.database.drop()));
    const rows = await server.db.selectFrom('products').select(['id', 'starterSlug']).execute();
    const unedited = new Set(rows.filter((row) => row.starterSlug).map(({ id }) => id));
    const products = seen.server.catalogue.products.map((product) => {
      if (!unedited.has(product.id)) return product;
      const { usage, safety } = shipped.products.find(({ id }) => id === product.id);
      const { maxSharePercent } = safety;
      return { ...product, usage, safety: { ...product.safety, maxSharePercent } };
    });
    return { ...seen.server, catalogue: { ...seen.server.catalogue, products } };
  }

  beforeEach(async () => {
    // The day after, when the login and the idempotency keys still hold.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(seen.at) + 86_400_000 });
    const database = await createTestDatabase('');
    writeFileSync(join(database.dataDir, 'mixtura.sqlite'), release.server);
    server = await startTestServer({ database });
  });
  afterEach(async () => {
    await server.close();
    await server.database.drop();
    vi.useRealTimers();
  });

  test('lists the lots in force of every stored jar', async () => {
    const jars = await server.db.selectFrom('batches').selectAll().execute();
    const corrections = (seen.tablet.lotCorrections ?? []).filter(
      ({ state }) => state === 'synced',
    );
    const expected = jars.flatMap(({ uuid: batchUuid, salonId, content }) => {
      const { components, mixedOn } = JSON.parse(content);
      const inForce = components.map((component) => {
        const corrected = corrections.find(
          (each) => each.batchUuid === batchUuid && each.productId === component.productId,
        );
        return { ...component, lot: corrected?.lot ?? component.lot };
      });
      return lotsIn(inForce).map((lot) => ({ ...lot, batchUuid, salonId, mixedOn }));
    });
    expect(expected).not.toEqual([]);
    expect(new Set(await server.db.selectFrom('jarLots').selectAll().execute())).toEqual(
      new Set(expected),
    );
  });

  test('migrates to the schema of a new installation', async ({ onTestFinished }) => {
    const fresh = await startTestServer({ database: await createTestDatabase('') });
    onTestFinished(() => fresh.close().then(() => fresh.database.drop()));
    expect(await schemaOf(server)).toEqual(await schemaOf(fresh));
  });

  test('has the starter’s cautions that pass marked, as a new installation has', async ({
    onTestFinished,
  }) => {
    const fresh = await startTestServer({ database: await createTestDatabase('') });
    onTestFinished(() => fresh.close().then(() => fresh.database.drop()));
    const passing = ({ db }: TestServer) =>
      db.selectFrom('cautions').select('id').where('passes', '=', 1).execute();
    expect(await passing(server)).toHaveLength(4);
    expect(await passing(server)).toEqual(await passing(fresh));
  });

  test('opens whole on both sides, and the outbox then arrives once', async () => {
    const served = await viewOfServer(await server.logInAs(seen.email));
    expect(served).toMatchObject(await seenWithStarterCorrections());
    const { device, store } = await openTablet();
    expect(await viewOfTablet(store)).toMatchObject(seen.tablet);
    await expectListsToMatchRecords(store);

    await syncRecords(device);
    const synced = await viewOfTablet(store);
    expect(contentsOf(synced)).toEqual(contentsOf(seen.tablet));
    expect(contentsOf(synced, ({ state }) => state !== 'synced')).toEqual(
      contentsOf(seen.tablet, isParked),
    );
    expect(synced.conflicts).toEqual(seen.tablet.conflicts ?? []);
    expect(synced.halfMixed).toMatchObject(seen.tablet.halfMixed ?? []);
    expect(contentsOf(await viewOfNewTablet())).toEqual(
      contentsOf(seen.tablet, (record) => !isParked(record)),
    );
  });

  if (!exports) return;

  test('its file of unsent work imports, and arrives once', async () => {
    const { device, store } = await newTablet();
    const importFile = () => importOutbox(store, new Blob([exports.unsentWork]));
    const { entries } = JSON.parse(exports.unsentWork);
    expect(await importFile()).toMatchObject({ added: entries.length });
    expect(await importFile()).toMatchObject({ added: 0 });
    await syncRecords(device);
    const arrived = await viewOfNewTablet();
    expect(contentsOf(arrived)).toEqual(contentsOf(seen.tablet));

    // The file is imported once more, and the tablet that wrote it comes back too.
    await importFile();
    await syncRecords(device);
    await syncRecords((await openTablet()).device);
    expect(await viewOfNewTablet()).toEqual(arrived);
  });

  test('a client’s export still holds all that it held', async () => {
    const { store } = await openTablet();
    const released = JSON.parse(exports.client);
    expect(JSON.parse(await clientFile(store, released.client.uuid))).toMatchObject(released);
  });
});
