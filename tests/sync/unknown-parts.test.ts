import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { saveBatch } from '@/core/contract/batches';
import { clientType } from '@/core/records/client';
import { formulaType } from '@/core/records/formula';
import { RECORD_TYPES } from '@/core/records/registry';
import { listBatches } from '@/device/db/batches';
import { createClient, editClient, findClient, listClients } from '@/device/db/clients';
import { listUnsent } from '@/device/db/outbox';
import { findRecord } from '@/device/db/read-records';
import { readSyncSummary } from '@/device/db/sync-summary';
import { saveRecord } from '@/device/db/write-records';
import { batchBody, fact } from '../support/clients';
import { OLDER_REGISTRY, sampleOf, TEST_REGISTRY, TEST_TYPES } from '../support/record-types';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';

const salons = salonsForTests();
const [plan] = TEST_TYPES;

/** As a newer server would serve the feed. */
function rewriteFeed(tablet: Tablet, rewrite: (record) => void) {
  tablet.carry = async ({ url }, send) => {
    if (!url.pathname.endsWith('/changes')) return send();
    const page = await (await send()).json();
    for (const { record } of page.changes) rewrite(record);
    return Response.json(page);
  };
}

const needsUpdate = async ({ store }: Tablet) => (await readSyncSummary(store)).needsUpdate;

test('a client with an unknown fact is taken, flagged, and can be edited', async () => {
  const { one, other } = await salons.twoTablets();
  const uuid = await createClient(one.store, { name: 'Ola', cautionIds: [1] }, now());
  rewriteFeed(other, (record) => record.facts.push(fact('allergy', 'Parfum')));
  await syncAll(one, other);
  const seen = await findClient(other.store, uuid);
  expect(seen).toMatchObject({ cautionIds: [1], needsUpdate: true });
  expect(await needsUpdate(other)).toBe(true);

  await editClient(other.store, { seen, wanted: { ...seen, cautionIds: [1, 2] }, now: now() });
  expect(await listUnsent(other.store)).toMatchObject([{ payload: { retracted: [] } }]);
  await syncAll(other, one);
  expect(await findClient(one.store, uuid)).toMatchObject({
    cautionIds: [1, 2],
    needsUpdate: false,
  });
});

test('an edit sends back the warning of an unknown kind that its formula held', async () => {
  const { one, other } = await salons.twoTablets();
  const warning = { kind: 'INGREDIENT', inci: 'Parfum' };
  const content = sampleOf(formulaType, { mark: 'first' });
  const { uuid } = await saveRecord(one.store, formulaType, { content, now: now() });
  rewriteFeed(other, (record) => record.acknowledgements.push(warning));
  await syncAll(one, other);
  const seen = await findRecord(other.store, formulaType, uuid);
  expect(seen).toMatchObject({ acknowledgements: [], needsUpdate: true });

  const sent: string[] = [];
  other.carry = ({ body }, send) => send().finally(() => sent.push(body));
  await saveRecord(other.store, formulaType, { ...seen, content, now: now() });
  await other.sync();
  expect(JSON.parse(sent[0]).acknowledgements).toEqual([warning]);
});

test("unknown fields and items outlast an older tablet's edit, conflict copy and rescue", async () => {
  const { user, one } = await salons.twoTablets();
  const older = await salons.tabletOf(user, OLDER_REGISTRY);
  const olderPlan = older.store.typeOf(plan);
  const restore = await salons.backUp();
  const { uuid } = await saveRecord(one.store, plan, {
    content: sampleOf(plan, { mark: 'first' }),
    now: now(),
  });
  async function edit(tablet: Tablet, text: string) {
    const type = tablet === older ? olderPlan : plan;
    const seen = await findRecord(tablet.store, type, uuid);
    await saveRecord(tablet.store, type, { ...seen, content: { ...seen, text }, now: now() });
  }
  await syncAll(one, older);
  await edit(older, 'second');
  await syncAll(older, one);
  await edit(one, 'newer');
  await edit(older, 'older');
  await syncAll(one, older);
  await restore();
  await older.sync();

  const plans = Object.values(await (await salons.tabletOf(user)).shown(plan));
  expect(plans).toHaveLength(2);
  expect(plans).toEqual(
    expect.arrayContaining(['newer', 'older'].map((mark) => sampleOf(plan, { mark }))),
  );
});

test('a type that an app skipped is fetched once the app has learnt it', async () => {
  const { user, one } = await salons.twoTablets();
  const older = await salons.tabletOf(user, RECORD_TYPES);
  const content = sampleOf(plan, { mark: 'first' });
  const { uuid } = await saveRecord(one.store, plan, { content, now: now() });
  await syncAll(one, older, older);
  expect(await needsUpdate(older)).toBe(true);

  older.update(TEST_REGISTRY);
  await older.sync();
  expect(await older.shown(plan)).toEqual({ [uuid]: content });
  expect(await needsUpdate(older)).toBe(false);
});

test('a record that a tablet cannot read costs that record, whose earlier version is flagged', async () => {
  const { one, other } = await salons.twoTablets();
  const uuid = await createClient(one.store, { name: 'Ola' }, now());
  await syncAll(one, other);
  await saveRecord(one.store, clientType, {
    uuid,
    content: sampleOf(clientType, { mark: 'Eva' }),
    now: now(),
  });
  await createClient(one.store, { name: 'Ida' }, now());
  rewriteFeed(other, (record) => record.uuid === uuid && (record.createdDate = 'yesterday'));
  await syncAll(one, other);
  expect(await listClients(other.store)).toMatchObject([
    { name: 'Ida', needsUpdate: false },
    { name: 'Ola', needsUpdate: true },
  ]);
});

test('the server stores only times that it can serve, and a damaged row costs that row', async () => {
  const { user, one } = await salons.twoTablets();
  const { send, call } = await salons.server.logInAs(user.email);
  for (const createdDate of ['9999-12-31T23:59:59-05:00', '0000-01-01T00:00:00+05:00']) {
    const { status, fault } = await send(saveBatch, { body: { ...batchBody(null), createdDate } });
    expect([status, fault.field]).toEqual([400, 'createdDate']);
  }

  const [damaged, sound] = [randomUUID(), randomUUID()];
  for (const uuid of [damaged, sound])
    await call(saveBatch, { body: { ...batchBody(null), uuid } });
  await salons.server.services.write(null, (tx) =>
    tx.updateTable('batches').set({ content: '{' }).where('uuid', '=', damaged).execute(),
  );
  await one.sync();
  expect(await listBatches(one.store)).toMatchObject([{ uuid: sound }]);
});
