import { beforeAll, expect, test } from 'vitest';
import { saveBatch } from '@/core/contract/batches';
import { getChanges, SALON_HEADER } from '@/core/contract/changes';
import { saveClient } from '@/core/contract/clients';
import { saveFormula } from '@/core/contract/formulas';
import { answerJoinRequest, getMySalon } from '@/core/contract/my-salon';
import { getSalons, joinSalon, leaveSalon } from '@/core/contract/salons';
import { batchBody, clientBody } from '../support/clients';
import { keyedSave } from '../support/formulas';
import { joinWithAgreement } from '../support/joins';
import { serverForTests, type TestUser } from '../support/server';

// A save that loses the race with a move is logged as an error.
const server = serverForTests({ env: { LOG_LEVEL: 'silent' } });
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const joining = (...people: { id: number }[]) => ({
  body: { accountIds: people.map(({ id }) => id) },
});
const leaving = ({ id }: { id: number }) => ({ body: { accountId: id } });
const uuidsSeenBy = async (user: TestUser) =>
  (await user.call(getChanges)).changes.map(({ uuid }) => uuid);

async function withRecords() {
  const user = await server.signIn();
  const client = await user.call(saveClient, { body: clientBody('Ola') });
  const formula = await user.call(saveFormula, keyedSave({ clientUuid: client.uuid }));
  const batch = await user.call(saveBatch, { body: batchBody(client.uuid) });
  return {
    ...user,
    uuids: [client.uuid, formula.uuid, batch.uuid],
    ...(await user.call(getChanges)),
  };
}

test("joining brings a lone consultant's records along, and leaving takes nothing", async () => {
  const [anna, bea] = [await withRecords(), await withRecords()];
  await joinWithAgreement(admin, anna, bea);
  const all = [...anna.uuids, ...bea.uuids];
  expect(await uuidsSeenBy(bea)).toEqual(all);
  const news = await anna.call(getChanges, { query: { since: anna.cursor, salon: anna.salon } });
  expect(news.changes.map(({ uuid }) => uuid)).toEqual(bea.uuids);

  await admin.call(leaveSalon, leaving(bea));
  expect([await uuidsSeenBy(anna), await uuidsSeenBy(bea)]).toEqual([all, []]);
  for (const salon of [anna.salon, bea.salon]) {
    const page = await bea.call(getChanges, { query: { since: news.cursor, salon } });
    expect(page.exit).toBe('LEFT');
  }
});

test('a write follows its consultant into a salon, but not out of it', async () => {
  const [anna, bea] = [await server.signIn(), await withRecords()];
  const madeAlone = () => {
    const { headers, body } = keyedSave();
    return { body, headers: { ...headers, [SALON_HEADER]: bea.salon } };
  };
  await joinWithAgreement(admin, anna, bea);
  const inTime = madeAlone();
  const saved = await bea.call(saveFormula, inTime);
  await admin.call(leaveSalon, leaving(bea));

  expect(await bea.call(saveFormula, inTime)).toEqual(saved);
  expect((await bea.send(saveFormula, madeAlone())).code).toBe('OTHER_SALON');
  expect((await bea.send(saveClient, { ...madeAlone(), body: clientBody('Late') })).code).toBe(
    'OTHER_SALON',
  );
  expect([await uuidsSeenBy(anna), await uuidsSeenBy(bea)]).toEqual([
    [...bea.uuids, saved.uuid],
    [],
  ]);
});

test('a save that races a move is in the salon that its consultant was in, or is to be sent again', async () => {
  const [anna, bea] = [await server.signIn(), await withRecords()];
  const saves = () =>
    Array.from({ length: 8 }, () =>
      bea.send(saveClient, { headers: { [SALON_HEADER]: bea.salon }, body: clientBody('Racing') }),
    );
  await admin.call(joinSalon, joining(anna, bea));
  const [offer] = (await bea.call(getMySalon)).offers;
  const replies = [];
  for (const move of [
    () => bea.call(answerJoinRequest, { body: { ...offer, agrees: true } }),
    () => admin.call(leaveSalon, leaving(bea)),
  ]) {
    const [before, moved, after] = [saves(), move(), saves()];
    replies.push(...(await Promise.all([...before, ...after])));
    await moved;
  }
  expect(replies.filter(({ status }) => ![200, 409, 503].includes(status))).toEqual([]);
  const accepted = replies
    .filter(({ status }) => status === 200)
    .map(({ body }) => String(body.uuid));
  expect((await uuidsSeenBy(anna)).toSorted()).toEqual([...bea.uuids, ...accepted].toSorted());
  expect(await uuidsSeenBy(bea)).toEqual([]);
});

test('a move that makes no sense is refused whole', async () => {
  const [anna, bea, cleo, dora] = await Promise.all(
    [1, 2, 3, 4].map(() => server.addAccount('APP_USER')),
  );
  await admin.call(joinSalon, joining(anna, bea));
  const replies = [
    await admin.send(joinSalon, joining(cleo, dora, bea)),
    await admin.send(joinSalon, joining(cleo, cleo)),
    await admin.send(joinSalon, joining(cleo, admin)),
    await admin.send(leaveSalon, leaving(dora)),
  ];
  expect(replies.map(({ fault }) => fault.translationKey)).toEqual([
    'ERROR_IN_ANOTHER_SALON',
    'ERROR_SALON_NEEDS_TWO',
    'ERROR_NOT_FOUND',
    'ERROR_ALONE_IN_SALON',
  ]);
});

test('a local administrator sees and moves only the consultants of the managed regions', async () => {
  const { id: regionId } = await server.addRegion('Coast');
  const local = await server.signIn('LOCAL_ADMIN', { managedRegionIds: [regionId] });
  const [anna, bea, cleo] = await Promise.all(
    [1, 2, 3].map(() => server.addAccount('APP_USER', { regionId })),
  );
  const outsider = await server.addAccount('APP_USER');
  expect((await local.send(joinSalon, joining(anna, outsider))).status).toBe(403);
  await local.call(joinSalon, joining(anna, bea));
  await admin.call(joinSalon, joining(anna, outsider));

  const list = async (query: object) =>
    (await local.call(getSalons, { query: { ...query } })).salons;
  const membersOf = (...people: { id: number }[]) =>
    expect.arrayContaining(people.map(({ id }) => expect.objectContaining({ id })));
  expect(await list({})).toEqual([
    { id: anna.salonId, members: membersOf(anna, bea), otherMembers: 1 },
  ]);
  expect(await list({ size: 'one' })).toEqual([
    { id: cleo.salonId, members: membersOf(cleo), otherMembers: 0 },
  ]);
  expect(await list({ search: outsider.email })).toEqual([]);
  expect((await local.send(joinSalon, joining(anna, cleo))).status).toBe(403);
  expect((await local.send(leaveSalon, leaving(outsider))).status).toBe(403);
  await local.call(leaveSalon, leaving(bea));
  expect((await server.auditTrail(local.email)).slice(-2)).toEqual(['JOIN_SALON', 'LEAVE_SALON']);
});
