import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { eraseClient } from '@/core/contract/clients';
import { getInsights, getOutcomes, getQuietSalons } from '@/core/contract/insights';
import { getMySalon, setSharing, updateLetterhead } from '@/core/contract/my-salon';
import { serverForTests, type TestUser } from '../support/server';
import {
  addClient,
  addFollowUp,
  addJar,
  consent,
  MONTHS,
  pickEntries,
  save,
  treat,
} from '../support/treatments';

const server = serverForTests();
let admin: TestUser;
let entries: Awaited<ReturnType<typeof pickEntries>>;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
  entries = await pickEntries(server.db);
});

const share = (owner: TestUser, sharesStatistics = true) =>
  owner.call(setSharing, { body: { sharesStatistics } });

/** Three salons that take part, with that many treated clients between them. */
async function region(count: number, more?: (n: number) => object) {
  const { id } = await server.addRegion(randomUUID());
  const salons = [];
  for (let each = 0; each < 3; each++)
    salons.push(await server.signIn('APP_USER', { regionId: id }));
  for (const owner of salons) await share(owner);
  const clients = await Promise.all(
    Array.from({ length: count }, (_, n) => treat(salons[n % 3], { ...entries, ...more?.(n) })),
  );
  const read = async (reader = admin) =>
    (await reader.call(getInsights)).regions.find((each) => each.id === id);
  return { id, salons, clients, read, isShown: async () => (await read()).months.length > 0 };
}

test('ten agreeing clients of three salons make a figure, and whatever takes one away withholds it', async () => {
  const { salons, clients, read, isShown } = await region(10);
  const [owner] = salons;
  expect(await read()).toMatchObject({
    sharingSalons: 3,
    months: [{ month: MONTHS[9], jars: 10, ml: 460 }],
    products: expect.arrayContaining([{ productId: entries.activeId, jars: 10, ml: 20 }]),
    conditions: [{ indicatorId: entries.indicatorId, jars: 10, ml: 460 }],
  });

  await share(salons[1], false);
  expect(await read()).toMatchObject({ months: [], products: [], conditions: [], progress: [] });
  await share(salons[1]);
  expect(await isShown()).toBe(true);

  await consent(owner, clients[0], false);
  expect(await isShown()).toBe(false);
  await addJar(owner, await addClient(owner), entries);
  await addJar(owner, null, entries);
  await addJar(owner, clients[3], entries);
  await treat(owner, { ...entries, mixedOn: new Date().toISOString().slice(0, 10) });
  expect(await isShown()).toBe(false);

  const erased = await treat(owner, entries);
  expect(await isShown()).toBe(true);
  await owner.call(eraseClient, { query: { uuid: erased } });
  expect(await isShown()).toBe(false);

  const otherClientUuid = await treat(owner, entries);
  expect(await isShown()).toBe(true);
  await save(owner, 'cardMerge', { clientUuid: clients[3], otherClientUuid, earlierUuids: [] });
  expect(await isShown()).toBe(false);
});

test('a salon takes no part until an owner says so', async () => {
  const owner = await server.signIn();
  const member = await server.signIn();
  await server.services.write(null, (tx) =>
    tx
      .updateTable('accounts')
      .set({ salonId: owner.salonId, isOwner: 0 })
      .where('id', '=', member.id)
      .execute(),
  );
  expect((await member.send(setSharing, { body: { sharesStatistics: true } })).status).toBe(403);
  expect((await owner.call(getMySalon)).sharesStatistics).toBe(false);
  await share(owner);
  await share(owner);
  expect((await member.call(getMySalon)).sharesStatistics).toBe(true);
});

test('proposals and follow-ups are counted, and a local administrator sees the same cells of fewer regions', async () => {
  const { baseId, activeId, otherActiveId, indicatorId } = entries;
  const { id, read } = await region(40, (n) => ({
    activeId: n < 20 ? activeId : otherActiveId,
    proposedIds: [baseId, activeId],
    after: n < 20 ? 1 : 3,
  }));
  expect(await read()).toMatchObject({
    proposals: { kept: 20, changed: 20 },
    progress: [{ indicatorId, improved: 20, unhelped: 20 }],
  });
  const local = await server.signIn('LOCAL_ADMIN', { managedRegionIds: [id] });
  expect((await local.call(getInsights)).regions).toEqual([await read()]);
  // Each jar has one of the two, so nothing says which of them made the difference.
  expect(await admin.call(getOutcomes)).toEqual([]);
});

test('an outcome follows a client across merged cards, and stands beside the score', async () => {
  const { activeId, otherIndicatorId: indicatorId } = entries;
  const { salons } = await region(21, (n) => ({
    indicatorId,
    activeId: n < 12 ? null : activeId,
    after: n < 12 ? 3 : 1,
  }));
  const outcomes = async () =>
    (await admin.call(getOutcomes)).filter((each) => each.indicatorId === indicatorId);
  expect(await outcomes()).toEqual([]);

  const [owner] = salons;
  const [clientUuid, otherClientUuid] = [await addClient(owner), await addClient(owner)];
  await consent(owner, clientUuid, true);
  const jar = await addJar(owner, clientUuid, { ...entries, indicatorId });
  await addFollowUp(owner, otherClientUuid, jar, { indicatorId, after: 1 });
  expect(await outcomes()).toEqual([]);
  await save(owner, 'cardMerge', { clientUuid, otherClientUuid, earlierUuids: [] });
  expect(await outcomes()).toMatchObject([
    { productId: activeId, clients: 10, change: -2, score: expect.any(Number) },
  ]);
});

test('a salon is quiet 60 days after its last save, for those who manage it', async () => {
  const { salons } = await region(2);
  const quiet = async (reader: TestUser) =>
    (await reader.call(getQuietSalons)).map(({ email }) => email);
  expect(await quiet(admin)).toEqual([]);
  await salons[0].call(updateLetterhead, { body: { companyName: 'Iris' } });
  server.advanceClock(61 * 24 * 60 * 60 * 1000);
  const listed = await quiet(await server.signIn('ADMIN'));
  expect(salons.map(({ email }) => listed.includes(email))).toEqual([true, true, false]);
  expect(await (await server.signIn('ADMIN')).call(getQuietSalons)).toContainEqual(
    expect.objectContaining({ email: salons[0].email, companyName: 'Iris' }),
  );
  expect(await quiet(await server.signIn('LOCAL_ADMIN'))).toEqual([]);
});
