import { afterAll, beforeAll, expect, test } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import type { AccountStore } from '@/device/db/account-store';
import { listBatches, recordBatch } from '@/device/db/batches';
import { exportClient } from '@/device/db/client-export';
import { createClient, editClient, listClients } from '@/device/db/clients';
import { newDraft, saveDraft } from '@/device/db/drafts';
import { eraseClient } from '@/device/db/erasure';
import { listFormulas } from '@/device/db/formulas';
import { listUnsent } from '@/device/db/outbox';
import { exportOutbox, importOutbox } from '@/device/db/outbox-file';
import { retryRefused } from '@/device/db/unsent-records';
import { signIn, signOut } from '@/device/session/accounts';
import { syncRecords } from '@/device/sync/records';
import { batchContent } from '../support/clients';
import { PASSWORD } from '../support/server';
import { starterCatalogue } from '../support/starter-catalogue';
import { signedInTablet } from '../support/tablet';
import { heldOnServer } from './simulation/holdings';
import { createLedger } from './simulation/ledger';
import { move } from './simulation/salon-moves';
import { startSimServer, type SimServer } from './simulation/sim-server';

let server: SimServer;
beforeAll(async () => {
  server = await startSimServer();
});
afterAll(() => server.close());

const now = () => new Date().toISOString();
/** The port changes with each restore. */
const toServer = async (input: RequestInfo | URL) => {
  const request = input as Request;
  const { pathname, search } = new URL(request.url);
  const { method, headers } = request;
  return fetch(server.running.url + pathname + search, {
    method,
    headers,
    body: (await request.text()) || undefined,
  });
};

async function tabletOf({ id, email }: { id: number; email: string }) {
  const { device, store } = await signedInTablet(email, {
    origin: 'http://tablet.invalid',
    fetch: toServer,
  });
  await syncRecords(device);
  async function onServer() {
    const { holdings } = await heldOnServer(server.running.db, id);
    const all = (name: string) =>
      holdings.flatMap(({ type, uuid, content }) =>
        type.type === name ? { uuid, ...content } : [],
      );
    return { formulas: all('formula'), clients: all('client'), batches: all('batch') };
  }
  return { device, store, email, sync: () => syncRecords(device), onServer };
}

async function twoConsultants() {
  const users = [await server.addConsultant(), await server.addConsultant()];
  const [anna, bea] = [await tabletOf(users[0]), await tabletOf(users[1])];
  return { anna, bea, users, moveBea: () => move({ server, users, ledger: createLedger() }, 1) };
}

function save(store: AccountStore, washComment: string, clientUuid: string | null = null) {
  const content = { ...emptyFormula(), washComment, clientUuid };
  return saveDraft(store, { ...newDraft(now()), content }, { asNew: false, now: now() });
}

async function setCautions(store: AccountStore, cautionIds: number[]) {
  const [seen] = await listClients(store);
  await editClient(store, { seen, wanted: { ...seen, cautionIds }, now: now() });
}

const shown = async (store: AccountStore) =>
  (await listFormulas(store))
    .map(({ washComment, state }) => `${washComment}: ${state}`)
    .toSorted();

test("a leaver's tablet drops the salon's records, and parks what waits for the leaver to decide", async () => {
  const { anna, bea, users, moveBea } = await twoConsultants();
  await moveBea();
  await save(
    anna.store,
    "the salon's",
    await createClient(anna.store, { name: 'Ola', cautionIds: [1] }, now()),
  );
  await anna.sync();
  await bea.sync();
  await save(bea.store, 'unsent');
  await setCautions(bea.store, [1, 2]);
  await moveBea();
  await signOut(bea.device, bea.store);
  await signIn(bea.device, { username: bea.email, password: PASSWORD });
  await bea.sync();

  const other = await tabletOf(users[1]);
  await importOutbox(other.store, new Blob([await exportOutbox(bea.store)]));
  await other.sync();
  for (const { store } of [bea, other]) {
    expect(await shown(store)).toEqual(['unsent: refused']);
    expect(await listClients(store)).toEqual([]);
    const reasons = (await listUnsent(store)).map(({ refusal }) => refusal?.translationKey);
    expect(reasons).toEqual(['ERROR_OTHER_SALON', 'ERROR_OTHER_SALON']);
  }
  expect(await bea.onServer()).toEqual({ clients: [], formulas: [], batches: [] });

  for (const { key } of await listUnsent(bea.store)) await retryRefused(bea.store, key);
  await bea.sync();
  await anna.sync();
  expect(await bea.onServer()).toMatchObject({
    clients: [],
    formulas: [{ washComment: 'unsent' }],
  });
  expect(await shown(anna.store)).toEqual(["the salon's: synced"]);
});

test('when a restore undoes a move, what the joiner wrote since is parked, and not the colleague’s', async () => {
  const { anna, bea, moveBea } = await twoConsultants();
  await server.backUp();
  await moveBea();
  await save(anna.store, "Anna's");
  await anna.sync();
  await save(bea.store, "Bea's");
  await bea.sync();
  await server.restore();
  await bea.sync();
  expect(await shown(bea.store)).toEqual(["Bea's: refused"]);
  expect((await bea.onServer()).formulas).toEqual([]);
});

test('a move that is repeated after a restore does not hide what the restore lost', async () => {
  const { anna, bea, users, moveBea } = await twoConsultants();
  await save(bea.store, 'brought');
  await bea.sync();
  await server.backUp();
  const writeAndMove = async (tablet: typeof anna, comment: string) => {
    await save(tablet.store, comment);
    await tablet.sync();
    await moveBea();
    await tablet.sync();
  };
  await writeAndMove(anna, 'lost');
  await server.restore();
  await writeAndMove(await tabletOf(users[0]), 'in its place');
  await anna.sync();
  expect(await shown(anna.store)).toEqual([
    'brought: synced',
    'in its place: synced',
    'lost: synced',
  ]);
  expect((await anna.onServer()).formulas).toHaveLength(3);
});

test('after a restore a tablet sends again its clients, cautions and batches', async () => {
  const { anna } = await twoConsultants();
  await createClient(anna.store, { name: 'Ola', cautionIds: [1] }, now());
  await anna.sync();
  await server.backUp();
  await setCautions(anna.store, [2]);
  await recordBatch(
    anna.store,
    batchContent(await createClient(anna.store, { name: 'Iza' }, now())),
    now(),
  );
  await anna.sync();
  const before = await anna.onServer();
  await server.restore();
  expect(await anna.onServer()).toMatchObject({ clients: [{}], batches: [] });
  await anna.sync();
  expect(await anna.onServer()).toEqual(before);
  expect(await listBatches(anna.store)).toMatchObject([{ state: 'synced' }]);
});

test('after a restore a tablet repeats an erasure that it heard of, even past a logout', async () => {
  const { anna, bea, moveBea } = await twoConsultants();
  await moveBea();
  const uuid = await createClient(anna.store, { name: 'Ola' }, now());
  await save(anna.store, 'hers', uuid);
  await anna.sync();
  await server.backUp();
  await eraseClient(anna.store, uuid, now());
  await anna.sync();
  await bea.sync();
  await signOut(bea.device, bea.store);
  await server.restore();
  expect(await bea.onServer()).toMatchObject({ clients: [{ uuid }] });

  await signIn(bea.device, { username: bea.email, password: PASSWORD });
  await bea.sync();
  expect(await bea.onServer()).toEqual({ clients: [], formulas: [], batches: [] });
  expect([await listClients(bea.store), await listFormulas(bea.store)]).toEqual([[], []]);
});

test("a client's export holds all of that client's data, with names for its ids, and nothing else", async () => {
  const { store } = await tabletOf(await server.addConsultant());
  const uuid = await createClient(store, { name: 'Ola', avoidedProductIds: [1] }, now());
  await save(store, 'hers', uuid);
  await save(store, 'not hers', await createClient(store, { name: 'Iza' }, now()));
  const batch = await recordBatch(store, batchContent(uuid), now());
  const naming = {
    catalogue: starterCatalogue,
    nameOf: (entry?: { nameKey: string }) => entry?.nameKey ?? '',
  };
  expect(JSON.parse((await exportClient(store, uuid, naming)) ?? '')).toMatchObject({
    client: { name: 'Ola', avoidedProductIds: [1] },
    formulas: [{ washComment: 'hers' }],
    batches: [{ number: batch?.number }],
    names: { products: { 1: starterCatalogue.products.get(1)?.nameKey } },
  });
});
