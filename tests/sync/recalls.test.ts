import { randomUUID } from 'node:crypto';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { createRecall, endRecall, getRecalls } from '@/core/contract/recalls';
import { emptyFormula } from '@/core/domain/formula/formula';
import { goodsIn } from '@/core/domain/jar/batch';
import { candidatesOf } from '@/core/domain/proposal/candidates';
import { withAcknowledged } from '@/core/domain/safety/acknowledgements';
import { checkHandover } from '@/core/domain/safety/check-handover';
import { describeWarning } from '@/core/i18n/describe-warning';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { createTranslator } from '@/core/i18n/translator';
import { recallCallType } from '@/core/records/recall-call';
import { recordBatch } from '@/device/db/batches';
import { mergeCards } from '@/device/db/card-merges';
import { createClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { correctLots } from '@/device/db/lot-corrections';
import { listCalls, tickCall } from '@/device/db/recalls';
import { saveRecord } from '@/device/db/write-records';
import { refreshAccountData } from '@/device/sync/reference-data';
import { recallMailJob } from '@server/records/recalls/mail-job';
import { batchContent } from '../support/clients';
import { mailsTo } from '../support/mailbox';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';
import { PASSWORD } from '../support/server';
import * as released from '../upgrade/released-device';

const salons = salonsForTests();
const message = 'Stop using it. <b>Now</b>';
let lastProductId = 0;

const hear = (tablet: Tablet) => refreshAccountData(tablet.device, tablet.store);
const catalogueOn = async ({ store }: Tablet) =>
  toCatalogue(await store.state.get('evaluationData'));

/** Each test recalls a product of its own. */
async function setUp() {
  const productId = ++lastProductId;
  const admin = await salons.server.signIn('ADMIN');
  const report = async () =>
    (await admin.call(getRecalls)).find((recall) => recall.productId === productId);
  async function callsOn(tablet: Tablet) {
    const open = await tablet.store.state.get('openRecalls');
    const own = open.filter((recall) => recall.productId === productId);
    return (await listCalls(tablet.store, own)).flatMap(({ calls }) => calls);
  }
  return {
    ...(await salons.twoTablets()),
    admin,
    productId,
    report,
    callsOn,
    recall: (...lots: string[]) => admin.call(createRecall, { body: { productId, lots, message } }),
    salonOf: async (user) => (await report()).salons.find(({ email }) => email === user.email),
    linesOn: async (tablet: Tablet) =>
      (await callsOn(tablet)).map(({ client, reach }) => `${client?.name} ${reach}`).sort(),
    mix: async ({ store }: Tablet, name: string | null, ...lots: string[]) => {
      const jar = batchContent(name && (await createClient(store, { name }, now())));
      const components = lots.map((lot) => ({ ...jar.components[0], productId, lot }));
      return recordBatch(store, { ...jar, components }, now());
    },
  };
}

async function mailsOf({ email }: { email: string }) {
  await salons.server.runJobs(recallMailJob.name);
  return mailsTo(salons.server, email);
}

test('server and tablet agree on the jars, and the brand sees none of them', async () => {
  const { one, admin, productId, mix, recall, linesOn } = await setUp();
  const spelled = await mix(one, 'Spelled', 'Lot ab 2611');
  await mix(one, 'Twice', 'AB-2611', 'XY-77', '');
  await mix(one, 'Slip', 'AB-2161');
  await mix(one, 'Blank', '');
  await mix(one, 'Sound', 'for Mrs Secret');
  await mix(one, null, 'XY77');
  for (const [name, typed, lot] of [
    ['Into', 'QQ-9000', 'AB2611'],
    ['Out', 'AB2611', 'QQ-9000'],
  ]) {
    const { uuid } = await mix(one, name, typed);
    await correctLots(one.store, { batchUuid: uuid, lots: { [productId]: lot }, now: now() });
  }
  await one.sync();

  expect(await recall('AB-2611', 'XY-77')).toMatchObject({ jars: 4, possibleJars: 2 });
  await hear(one);
  expect(await linesOn(one)).toEqual([
    'Blank MAY',
    'Into HOLDS',
    'Slip MAY',
    'Spelled HOLDS',
    'Twice HOLDS',
    'undefined HOLDS',
  ]);
  const raw = Buffer.from((await admin.send(getRecalls)).bytes).toString();
  for (const secret of ['Spelled', 'Secret', 'AB-2161', spelled.uuid, spelled.clientUuid])
    expect(raw).not.toContain(secret);
});

test('a repeat makes no second recall, and a salon gets one mail, when its jar has synced', async () => {
  const { user, one, mix, recall, report } = await setUp();
  const sound = await salons.twoTablets();
  await mix(sound.one, 'Sound', 'ZZ-5000');
  await sound.one.sync();
  await mix(one, 'Late', 'A-100');
  const [first, second] = await Promise.all([recall('A-100'), recall('a100', 'A 100')]);
  expect(second.id).toBe(first.id);
  expect(await mailsOf(user)).toEqual([]);

  await one.sync();
  await mailsOf(user);
  const [mail, ...more] = await mailsOf(user);
  expect(more).toEqual([]);
  expect(mail.text).toMatch(/\w, lots: a-?100\n\nStop using it\. <b>Now<\/b>/i);
  expect(mail.html).toContain('&lt;b&gt;Now');
  expect(await mailsOf(sound.user)).toEqual([]);
  expect((await report()).jars).toBe(1);
});

test('ticks sync, count once, follow merged cards, and go with the client', async () => {
  const { user, one, other, mix, recall, callsOn, salonOf } = await setUp();
  const [first, second] = [await mix(one, 'Ola', 'A-100'), await mix(one, 'Ola', '')];
  await mergeCards(one.store, { one: first.clientUuid, other: second.clientUuid, now: now() });
  const { uuid: recallUuid } = await recall('A-100');
  await syncAll(one, other);
  async function tick(tablet: Tablet, isDone: boolean) {
    await hear(tablet);
    const [call] = await callsOn(tablet);
    await tickCall(tablet.store, call, { recallUuid, isDone, now: now() });
  }

  const stranger = (await salons.twoTablets()).one;
  const content = { recallUuid, batchUuid: first.uuid, clientUuid: null };
  await saveRecord(stranger.store, recallCallType, { content, now: now() });
  await stranger.sync();
  expect(await salonOf(user)).toMatchObject({ jars: 1, possibleJars: 1, calledJars: 0 });

  for (const tablet of [one, other]) await tick(tablet, true);
  await syncAll(one, other);
  expect((await salonOf(user)).calledJars).toBe(2);
  await tick(other, false);
  await syncAll(other, one);
  expect(await callsOn(one)).toMatchObject([{ reach: 'HOLDS', isDone: false }]);
  expect((await salonOf(user)).calledJars).toBe(0);

  await tick(one, true);
  await recordBatch(one.store, { ...first, formulaUuid: randomUUID() }, now());
  expect(await callsOn(one)).toMatchObject([{ jars: { length: 3 }, isDone: false }]);
  await syncAll(one, other);
  await eraseClient(other.store, first.clientUuid, now());
  await syncAll(other, one);
  expect(await one.shown(recallCallType)).toEqual({});
  expect(await salonOf(user)).toBeUndefined();
  const kept = salons.server.db.selectFrom('recallCalls').selectAll();
  expect(await kept.where('batchUuid', '=', second.uuid).execute()).toEqual([]);
});

test('a tablet has heard once it has stored the recall, which 0.2.0 never does', async () => {
  const { user, one, other, recall, salonOf } = await setUp();
  await recall('A-100');
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const device = released.createDevice({ origin: salons.server.url, storage });
  const store = await released.signIn(device, { username: user.email, password: PASSWORD });
  await released.syncAccount(device, store);
  await hear(one);
  other.carry = async ({ url }, send) => {
    const reply = await send();
    if (url.pathname === getEvaluationData.path) throw new TypeError('Lost');
    return reply;
  };
  await expect(hear(other)).rejects.toThrow();
  await expect
    .poll(async () => (await salonOf(user)).unheardTablets.map(({ needsUpdate }) => needsUpdate))
    .toEqual([false, true]);
});

test('closing ends the calls and the doubt, and only withdrawing frees the lot', async () => {
  const { one, admin, mix, recall, callsOn } = await setUp();
  const jars = [await mix(one, 'A', 'A-100'), await mix(one, 'B', ''), await mix(one, 'C', 'Z-9')];
  async function warnings() {
    await hear(one);
    const catalogue = await catalogueOn(one);
    return jars.map((jar) => {
      const { open } = checkHandover(goodsIn(jar), { catalogue });
      return open.find((warning) => warning.kind === 'RECALLED')?.isCertain;
    });
  }
  const { id } = await recall('A-100');
  expect(await warnings()).toEqual([true, false, undefined]);
  await admin.call(endRecall, { body: { id, state: 'CLOSED' } });
  expect(await warnings()).toEqual([true, undefined, undefined]);
  expect(await callsOn(one)).toEqual([]);
  for (const state of ['WITHDRAWN', 'WITHDRAWN'] as const)
    await admin.call(endRecall, { body: { id, state } });
  expect(await warnings()).toEqual([undefined, undefined, undefined]);
  expect((await admin.send(endRecall, { body: { id, state: 'CLOSED' } })).status).toBe(409);
});

test('a withdrawal is mailed once, and only to those who were told of the recall', async () => {
  const [told, sound] = [await setUp(), await salons.twoTablets()];
  await told.mix(told.one, 'Ola', 'A-100');
  await told.mix(sound.one, 'Ewa', 'Z-9');
  await syncAll(told.one, sound.one);
  const { id } = await told.recall('A-100');
  expect(await mailsOf(told.user)).toHaveLength(1);

  for (const state of ['WITHDRAWN', 'WITHDRAWN'] as const)
    await told.admin.call(endRecall, { body: { id, state } });
  const withdrawals = (await mailsOf(told.user)).filter(({ text }) => text.includes('withdrawn'));
  expect(withdrawals).toMatchObject([{ text: expect.stringContaining('lots: A-100') }]);
  expect(withdrawals[0].text).not.toContain(message);
  expect(await mailsOf(sound.user)).toEqual([]);
});

test.each(['CLOSED', 'WITHDRAWN'])(
  'a recall that is %s sends no mail that still waits',
  async (state) => {
    const { user, one, admin, mix, recall } = await setUp();
    await mix(one, 'Ola', 'A-100');
    await one.sync();
    const { id } = await recall('A-100');
    await mailsOf(user);
    const { services } = salons.server;
    const stuck = {
      template: 'recall',
      recallId: id,
      accountId: user.id,
      recipient: user.email,
      locale: 'en_GB',
      attempts: 1,
      nextAttemptAt: '2999-01-01',
      createdAt: now(),
    };
    await services.write(null, (tx) => tx.insertInto('mailQueue').values(stuck).execute());

    await admin.call(endRecall, { body: { id, state } });
    const queued = services.db
      .selectFrom('mailQueue')
      .select('template')
      .where('recallId', '=', id);
    expect(await queued.execute()).not.toContainEqual({ template: 'recall' });
  },
);

test('a recalled lot of a ready-made product asks for a look at the pack, and so does the next', async () => {
  const { one, admin } = await setUp();
  await hear(one);
  const { id: productId } = [...(await catalogueOn(one)).products.values()].findLast(
    ({ kind }) => kind === 'CARE',
  );
  await admin.call(createRecall, { body: { productId, lots: ['C-7'], message } });
  await hear(one);
  const catalogue = await catalogueOn(one);
  const formula = { ...emptyFormula(), readyProducts: [{ productId }] };
  const { open } = checkHandover(formula, { catalogue });
  const texts = Object.assign(
    {},
    ...SHIPPED_CATALOGUES.filter(({ locale }) => locale === 'en_GB').map((each) => each.texts),
  );
  const translator = createTranslator([{ locale: 'en_GB', texts }]);
  expect(open.map((warning) => describeWarning(warning, { catalogue, translator }))).toEqual([
    expect.stringMatching(/C-7.*on the pack/),
  ]);

  const answered = withAcknowledged(formula, open);
  async function stillOpen() {
    await hear(one);
    return checkHandover(answered, { catalogue: await catalogueOn(one) }).open;
  }
  expect(await stillOpen()).toEqual([]);
  const { id } = await admin.call(createRecall, { body: { productId, lots: ['D-8'], message } });
  expect(await stillOpen()).toMatchObject([{ kind: 'RECALLED', productId }]);
  await admin.call(endRecall, { body: { id, state: 'WITHDRAWN' } });
  expect(await stillOpen()).toEqual([]);
});

test('a whole product is recalled with every jar, and is proposed no more', async () => {
  const { one, productId, mix, recall } = await setUp();
  for (const lot of ['A-100', '']) await mix(one, null, lot);
  await one.sync();
  async function candidates() {
    await hear(one);
    const product = { ...(await catalogueOn(one)).products.get(productId), inOffer: true };
    const consultation = { products: [product], conditions: [], client: undefined, synonyms: [] };
    return candidatesOf(product.kind, consultation, { mustHelp: false });
  }
  await recall('Z-9');
  expect((await candidates()).products).toHaveLength(1);
  expect(await recall()).toMatchObject({ jars: 2, possibleJars: 0 });
  expect(await candidates()).toEqual({ products: [], gap: 'RECALLED' });
});
