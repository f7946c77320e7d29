import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isArrayBuffer } from 'node:util/types';
import Database from 'better-sqlite3';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { sql } from 'kysely';
import { afterAll, beforeAll } from 'vitest';
import { contentIn, type RecordType } from '@/core/records/define-record';
import type { Registry } from '@/core/records/registry';
import { listRecords } from '@/device/db/read-records';
import { signIn } from '@/device/session/accounts';
import { createDevice } from '@/device/session/device';
import { syncAccount } from '@/device/sync/records';
import { uploadAttachments } from '@/device/sync/uploads';
import { bringInto, takeOut } from '@server/identity/salons/moves';
import { createTestDatabase, type TestDatabase } from './database';
import { TEST_REGISTRY } from './record-types';
import { PASSWORD, startTestServer, type TestServer } from './server';

export const now = () => new Date().toISOString();

/** Bytes become text too, so that a search for a trace looks inside pictures. */
const asText = (rows: unknown) =>
  JSON.stringify(rows, (_key, value) => {
    const bytes = value?.type === 'Buffer' ? value.data : value;
    return bytes !== value || isArrayBuffer(value) ? Buffer.from(bytes).toString('latin1') : value;
  });

/** Stands between a tablet and the server. `send` takes the request on. */
type Carry = (
  request: { url: URL; body: string },
  send: () => Promise<Response>,
) => Promise<Response>;

/** A server that knows the test types and can be restored, and tablets for its consultants. */
export function salonsForTests() {
  let database: TestDatabase;
  let server: TestServer;
  const start = async () => {
    server = await startTestServer({ database, recordTypes: TEST_REGISTRY });
  };
  beforeAll(async () => {
    database = await createTestDatabase('');
    await start();
  });
  afterAll(() => server.close().then(() => database.drop()));

  async function tabletOf(user: { email: string }, types: Registry = TEST_REGISTRY) {
    const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
    async function viaCarry(input: RequestInfo | URL) {
      const request = input as Request;
      const [url, bytes] = [new URL(request.url), Buffer.from(await request.arrayBuffer())];
      const body = bytes.toString();
      const init = {
        method: request.method,
        headers: request.headers,
        body: body ? bytes : undefined,
      };
      // The port changes with each restore.
      return tablet.carry({ url, body }, () => fetch(server.url + url.pathname + url.search, init));
    }
    const launch = (recordTypes: Registry) =>
      createDevice({ origin: 'http://tablet.invalid', storage, recordTypes, fetch: viaCarry });
    const tablet = {
      device: launch(types),
      uid: '',
      carry: ((_request, send) => send()) as Carry,
      get store() {
        return tablet.device.accountStore(tablet.uid);
      },
      signIn: () => signIn(tablet.device, { username: user.email, password: PASSWORD }),
      sync: () => syncAccount(tablet.device, tablet.store),
      upload: () => uploadAttachments(tablet.device, tablet.store),
      update: (recordTypes: Registry) => void (tablet.device = launch(recordTypes)),
      /** The whole content of a type's records, by uuid. */
      async shown(type: RecordType) {
        const records = await listRecords(tablet.store, type);
        return Object.fromEntries(records.map((each) => [each.uuid, contentIn(type, each)]));
      },
      /** All that its store holds but the uuids of erased clients, as text. */
      async everything() {
        const tables = tablet.store.tables.filter(({ name }) => name !== 'erasures');
        return asText(await Promise.all(tables.map((table) => table.toArray())));
      },
    };
    tablet.uid = (await tablet.signIn()).uid;
    await tablet.sync();
    return tablet;
  }

  const rowOf = (id: number) =>
    server.db.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

  return {
    get server() {
      return server;
    },
    tabletOf,
    /** A consultant who works alone, with two tablets. */
    async twoTablets() {
      const user = await server.addAccount('APP_USER');
      return { user, one: await tabletOf(user), other: await tabletOf(user) };
    },
    async join(user: { id: number }, host: { id: number }) {
      const [account, { salonId }] = [await rowOf(user.id), await rowOf(host.id)];
      await server.services.write(null, (tx) => bringInto(tx, account, salonId));
    },
    async leave(user: { id: number }) {
      const account = await rowOf(user.id);
      await server.services.write(null, (tx) => takeOut(tx, account));
    },
    /** Resolves with the function that restores this backup. */
    async backUp() {
      const [file, backup] = ['mixtura', 'backup'].map((name) =>
        join(database.dataDir, `${name}.sqlite`),
      );
      await rm(backup, { force: true });
      const source = new Database(file, { readonly: true });
      await source.backup(backup);
      source.close();
      return async () => {
        await server.close();
        await rm(`${file}-wal`, { force: true });
        await copyFile(backup, file);
        await start();
      };
    },
    /** Every row of the server's, but for the texts, as text. */
    async everything() {
      const tables = await server.db.introspection.getTables();
      const read = tables
        .filter(({ name }) => !name.startsWith('translation'))
        .map(
          async ({ name }) => (await sql`select * from ${sql.table(name)}`.execute(server.db)).rows,
        );
      return asText(await Promise.all(read));
    },
  };
}

export type Tablet = Awaited<ReturnType<ReturnType<typeof salonsForTests>['tabletOf']>>;

export async function syncAll(...tablets: Tablet[]) {
  for (const tablet of tablets) await tablet.sync();
}
