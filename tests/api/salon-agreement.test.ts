import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { getChanges } from '@/core/contract/changes';
import { deleteConsultant } from '@/core/contract/consultants';
import {
  answerJoinRequest,
  getMySalon,
  markNoticesRead,
  setSharing,
} from '@/core/contract/my-salon';
import { saveRecord } from '@/core/contract/records';
import { getJoinRequests, withdrawJoinRequest } from '@/core/contract/salons';
import { agreeToAll, joinWithAgreement } from '../support/joins';
import { mailsTo } from '../support/mailbox';
import {
  addClient,
  askToJoin,
  ownSalon,
  pair,
  recordCount,
  withClient,
} from '../support/salon-members';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

type Api = Pick<TestUser, 'call' | 'send'>;

describe('a join that the back office asks for', () => {
  test.each([
    { hostHas: false, joinerHas: false },
    { hostHas: true, joinerHas: false },
    { hostHas: false, joinerHas: true },
    { hostHas: true, joinerHas: true },
  ])('waits for each side that holds records: %o', async ({ hostHas, joinerHas }) => {
    const [host, joiner] = await Promise.all(
      [hostHas, joinerHas].map((has) => (has ? withClient(server) : server.signIn())),
    );
    await askToJoin(admin, host, joiner);
    await askToJoin(admin, host, joiner);
    const counts = async () => [await recordCount(host), await recordCount(joiner)];
    expect(await counts()).toEqual([+hostHas, +joinerHas]);
    expect((await ownSalon(host))?.awaitsAnswer).toBe(hostHas);
    expect((await ownSalon(joiner))?.awaitsAnswer).toBe(joinerHas);

    await agreeToAll(host);
    expect((await host.call(getMySalon)).members).toHaveLength(joinerHas ? 1 : 2);
    await agreeToAll(joiner);
    expect(await counts()).toEqual(Array(2).fill(+hostHas + +joinerHas));
    expect((await host.call(getMySalon)).members.map(({ isOwner }) => isOwner)).toEqual(
      host.id < joiner.id ? [true, false] : [false, true],
    );
  });

  test('can be declined or withdrawn, and is answered by nobody else', async () => {
    const { owner, member } = await pair(server, admin);
    await addClient(owner);
    const joiner = await server.signIn();
    await askToJoin(admin, owner, joiner);
    const [request] = (await owner.call(getMySalon)).requests;
    const answer = (user: Api, agrees: boolean) =>
      user.send(answerJoinRequest, { body: { ...request, agrees } });
    expect([(await answer(member, true)).status, (await answer(admin, true)).status]).toEqual([
      404, 404,
    ]);
    await answer(joiner, true);
    await answer(owner, false);
    expect((await answer(owner, true)).fault.translationKey).toBe('ERROR_REQUEST_CHANGED');

    await askToJoin(admin, owner, joiner);
    const [waiting] = await admin.call(getJoinRequests);
    expect(waiting).toMatchObject({ email: joiner.email, awaitsOwner: true, awaitsJoiner: false });
    const stranger = await server.signIn('LOCAL_ADMIN');
    expect(await stranger.call(getJoinRequests)).toEqual([]);
    expect((await stranger.send(withdrawJoinRequest, { query: { id: waiting.id } })).status).toBe(
      404,
    );
    await admin.call(withdrawJoinRequest, { query: { id: waiting.id } });
    await agreeToAll(owner);
    expect(await recordCount(joiner)).toBe(0);
  });

  test('is not agreed to for someone who arrived after the screen was read', async () => {
    const [host, joiner, late] = [
      await server.signIn(),
      await withClient(server),
      await server.signIn(),
    ];
    await askToJoin(admin, host, joiner);
    const [seen] = (await joiner.call(getMySalon)).offers;
    await askToJoin(admin, host, late);
    expect((await joiner.send(answerJoinRequest, { body: { ...seen, agrees: true } })).code).toBe(
      'STALE',
    );
    expect(await recordCount(late)).toBe(0);
  });

  test('is told to the members, in the app and by a mail that opens nothing', async () => {
    const { owner, member } = await pair(server, admin);
    await admin.call(deleteConsultant, { query: { id: member.id } });
    const { notices } = await owner.call(getMySalon);
    expect(notices).toMatchObject(
      ['DELETED', 'JOINED'].map((type) => ({ type, subject: member.email, actor: admin.email })),
    );
    expect((await mailsTo(server, owner.email))[0].link).toMatch(/\/user\/my-salon$/);
    expect((await ownSalon(owner))?.hasNews).toBe(true);
    await owner.call(markNoticesRead, { body: notices[0] });
    expect((await ownSalon(owner))?.hasNews).toBe(false);
  });
});

test('an offer says whether the salon shares statistics', async () => {
  const [host, joiner] = [await withClient(server), await withClient(server)];
  await askToJoin(admin, host, joiner);
  for (const sharesStatistics of [true, false]) {
    await host.call(setSharing, { body: { sharesStatistics } });
    expect((await joiner.call(getMySalon)).offers).toMatchObject([{ sharesStatistics }]);
  }
});

test('the host’s shelf, prices and terms outlast a joiner’s newer ones', async () => {
  const [host, joiner] = [await server.signIn(), await server.signIn()];
  const currency = { code: 'EUR', digits: 2 };
  async function keep(user: Api, productId: number, rank: number) {
    const contents = {
      shelfNote: { productId, lot: 'L1', expiresOn: null, isOutOfStock: false },
      price: { productId, currency, per: 1, price: 30, cost: 10 },
      priceTerms: { currency, jarFee: 500 },
    };
    const uuids = [];
    for (const [type, content] of Object.entries(contents)) {
      const uuid = randomUUID();
      await user.call(saveRecord, { query: { type }, body: { ...content, rank, uuid } });
      uuids.push(uuid);
    }
    return uuids;
  }
  const [hosts, rivals] = [await keep(host, 1, 1), await keep(joiner, 1, 2)];
  const [note, price, terms] = await keep(joiner, 2, 3);
  const { cursor } = await host.call(getChanges);
  await joinWithAgreement(admin, host, joiner);
  const uuidsIn = ({ changes }, isLive: boolean) =>
    new Set(changes.filter(({ deleted }) => deleted !== isLive).map(({ uuid }) => uuid));
  expect(uuidsIn(await joiner.call(getChanges), true)).toEqual(new Set([...hosts, note, price]));
  const news = await host.call(getChanges, { query: { cursor } });
  expect(uuidsIn(news, false)).toEqual(new Set([...rivals, terms]));
});
