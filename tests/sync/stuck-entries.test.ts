import { describe, expect, test } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import { formulaType } from '@/core/records/formula';
import { createClient, editClient, findClient, listClients } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { listFormulas } from '@/device/db/formulas';
import { isStuck, listUnsent } from '@/device/db/outbox';
import { exportOutbox, importOutbox } from '@/device/db/outbox-file';
import { discardEntry } from '@/device/db/unsent-records';
import { saveRecord } from '@/device/db/write-records';
import { problemOf } from '@/device/sync/problem';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';

const salons = salonsForTests();

const serverError = async () =>
  Response.json(
    { code: 'INTERNAL', errorDataList: [{ translationKey: 'GENERIC_ERROR' }] },
    { status: 500 },
  );
const html = (status: number) => async () => new Response('<html></html>', { status });
const reset = () => Promise.reject(new TypeError('Failed to fetch'));

function failWhere(tablet: Tablet, text: string, answer: () => Promise<Response>) {
  tablet.carry = ({ url, body }, send) => ((url.href + body).includes(text) ? answer() : send());
}

async function syncThrice(tablet: Tablet) {
  for (let tries = 0; tries < 3; tries++) await expect(tablet.sync()).rejects.toThrow();
}

const saveFormula = ({ store }: Tablet, washComment: string, clientUuid: string | null = null) =>
  saveRecord(store, formulaType, {
    content: { ...emptyFormula(), washComment, clientUuid },
    now: now(),
  });

async function edit({ store }: Tablet, uuid: string, changes: object) {
  const seen = await findClient(store, uuid);
  await editClient(store, { seen, wanted: { ...seen, ...changes }, now: now() });
}

const commentsOn = async ({ store }: Tablet) =>
  (await listFormulas(store)).map(({ washComment }) => washComment).sort();

describe.each([
  ['a 500', serverError, 'serverFault'],
  ["a proxy's 413", html(413), 'serverFault'],
  ["a proxy's 502", html(502), 'serverFault'],
  ['a broken connection', reset, 'noNetwork'],
])('a new client that always gets %s', (_name, answer, problem) => {
  test('holds back only what names that client, shows as stuck, and is still retried', async () => {
    const { one, other } = await salons.twoTablets();
    const known = await createClient(one.store, { name: 'Ola' }, now());
    await syncAll(one, other);
    await edit(other, known, { cautionIds: [1] });
    await other.sync();

    failWhere(one, 'Stuck', answer);
    await saveFormula(one, 'dependent', await createClient(one.store, { name: 'Stuck' }, now()));
    await saveFormula(one, 'independent', known);
    await syncThrice(one);
    await other.sync();
    expect(await findClient(one.store, known)).toMatchObject({ cautionIds: [1] });
    expect(await commentsOn(other)).toEqual(['independent']);
    const stuck = (await listUnsent(one.store)).filter(isStuck);
    expect(stuck).toMatchObject([{ type: 'client', failures: { problem } }]);

    one.carry = (_request, send) => send();
    await syncAll(one, other);
    expect(await commentsOn(other)).toEqual(['dependent', 'independent']);
  });
});

test('a caution passes a stuck edit of the same client, which a file then takes elsewhere', async () => {
  const { one, other } = await salons.twoTablets();
  const uuid = await createClient(one.store, { name: 'Ola' }, now());
  await one.sync();
  failWhere(one, 'Stuck', serverError);
  await edit(one, uuid, { notes: 'Stuck' });
  await edit(one, uuid, { cautionIds: [1] });
  await syncThrice(one);
  await other.sync();
  expect(await findClient(other.store, uuid)).toMatchObject({ cautionIds: [1], notes: '' });

  await importOutbox(other.store, new Blob([await exportOutbox(one.store)]));
  await other.sync();
  await discardEntry(one.store, (await listUnsent(one.store))[0].key);
  await one.sync();
  expect(await findClient(one.store, uuid)).toMatchObject({ notes: 'Stuck', state: 'synced' });
});

test('giving up a stuck erasure brings the client back to that tablet', async () => {
  const { one } = await salons.twoTablets();
  const uuid = await createClient(one.store, { name: 'Ola' }, now());
  await saveFormula(one, 'kept', uuid);
  await one.sync();
  failWhere(one, `uuid=${uuid}`, serverError);
  await eraseClient(one.store, uuid, now());
  await syncThrice(one);

  await discardEntry(one.store, (await listUnsent(one.store))[0].key);
  await one.sync();
  expect(await listClients(one.store)).toMatchObject([{ name: 'Ola' }]);
  expect(await commentsOn(one)).toEqual(['kept']);
});

test.each([
  ['no answer', reset, 'noNetwork'],
  ['a Wi-Fi login page', html(200), 'noNetwork'],
  ["a Wi-Fi login page's 511", html(511), 'noNetwork'],
  ["a proxy's 502", html(502), 'serverFault'],
  ['a 500', serverError, 'serverFault'],
  [
    'an unknown form of reply',
    async () => Response.json({}, { headers: { 'X-Request-Id': '1' } }),
    'updateNeeded',
  ],
])(
  '%s to every request names its cause, and no entry is blamed',
  async (_name, answer, problem) => {
    const { one } = await salons.twoTablets();
    await saveFormula(one, 'waits');
    failWhere(one, '', answer);
    await syncThrice(one);
    expect(await one.sync().catch(problemOf)).toBe(problem);
    expect((await listUnsent(one.store)).map(isStuck)).toEqual([false]);
  },
);
