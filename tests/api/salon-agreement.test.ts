import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { admitCandidate, getCandidates } from '@/core/contract/candidates';
import { getChanges } from '@/core/contract/changes';
import { saveClient } from '@/core/contract/clients';
import { createConsultant, deleteConsultant } from '@/core/contract/consultants';
import { makeInvitationLinks, resendInvitation } from '@/core/contract/invitations';
import {
  answerJoinRequest,
  getMySalon,
  inviteColleague,
  markNoticesRead,
  removeColleague,
  setOwner,
  setSharing,
  updateLetterhead,
} from '@/core/contract/my-salon';
import { setPasswordByLink } from '@/core/contract/passwords';
import { saveRecord } from '@/core/contract/records';
import { getJoinRequests, joinSalon, withdrawJoinRequest } from '@/core/contract/salons';
import { updatePdfData } from '@/core/contract/self-service';
import { getUser } from '@/core/contract/user';
import { salonOf } from '@/core/pdf/salon';
import { clientBody } from '../support/clients';
import { agreeToAll, joinWithAgreement } from '../support/joins';
import { mailsTo } from '../support/mailbox';
import { LOCALES } from '../support/people';
import { PASSWORD, serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
let count = 0;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

type Api = Pick<TestUser, 'call' | 'send'>;
const newAddress = () => `colleague.${++count}@example.com`;
const addClient = (user: Api) => user.call(saveClient, { body: clientBody('Ola') });
const recordCount = async (user: Api) => (await user.call(getChanges)).changes.length;
const ownSalon = async (user: Api) => (await user.call(getUser)).salon;
const askToJoin = (...people: { id: number }[]) =>
  admin.call(joinSalon, { body: { accountIds: people.map(({ id }) => id) } });
const openAccount = (email: string) =>
  admin.call(createConsultant, { body: { email, regionId: 1, ...LOCALES } });
const shownToken = async (id: number) =>
  (await admin.call(makeInvitationLinks, { body: { ids: [id] } }))[0].link.split('/').at(-1);
const useLink = (username: string, token: unknown) =>
  server.visitor.send(setPasswordByLink, {
    body: { username, token, password: PASSWORD, passwordRepeated: PASSWORD },
  });

async function withClient() {
  const user = await server.signIn();
  await addClient(user);
  return user;
}

async function pair() {
  const [owner, member] = [await server.signIn(), await server.signIn()];
  await askToJoin(owner, member);
  return { owner, member };
}

describe('a join that the back office asks for', () => {
  test.each([
    { hostHas: false, joinerHas: false },
    { hostHas: true, joinerHas: false },
    { hostHas: false, joinerHas: true },
    { hostHas: true, joinerHas: true },
  ])('waits for each side that holds records: %o', async ({ hostHas, joinerHas }) => {
    const [host, joiner] = await Promise.all(
      [hostHas, joinerHas].map((has) => (has ? withClient() : server.signIn())),
    );
    await askToJoin(host, joiner);
    await askToJoin(host, joiner);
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
    const { owner, member } = await pair();
    await addClient(owner);
    const joiner = await server.signIn();
    await askToJoin(owner, joiner);
    const [request] = (await owner.call(getMySalon)).requests;
    const answer = (user: Api, agrees: boolean) =>
      user.send(answerJoinRequest, { body: { ...request, agrees } });
    expect([(await answer(member, true)).status, (await answer(admin, true)).status]).toEqual([
      404, 404,
    ]);
    await answer(joiner, true);
    await answer(owner, false);
    expect((await answer(owner, true)).fault.translationKey).toBe('ERROR_REQUEST_CHANGED');

    await askToJoin(owner, joiner);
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
    const [host, joiner, late] = [await server.signIn(), await withClient(), await server.signIn()];
    await askToJoin(host, joiner);
    const [seen] = (await joiner.call(getMySalon)).offers;
    await askToJoin(host, late);
    expect((await joiner.send(answerJoinRequest, { body: { ...seen, agrees: true } })).code).toBe(
      'STALE',
    );
    expect(await recordCount(late)).toBe(0);
  });

  test('is told to the members, in the app and by a mail that opens nothing', async () => {
    const { owner, member } = await pair();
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

describe("an owner's invitation", () => {
  test('makes a candidate, who joins after being admitted and accepting', async () => {
    const [owner, email] = [await withClient(), newAddress()];
    await owner.call(inviteColleague, { body: { email } });
    const [candidate] = (await admin.call(getCandidates, { query: { search: email } })).candidates;
    expect(candidate).toMatchObject({ invitedBy: owner.email, regionId: owner.regionId });
    await admin.call(admitCandidate, { body: { kokoCandidateId: candidate.id } });
    await useLink(email, (await mailsTo(server, email))[0].token);
    const colleague = await server.logInAs(email);
    expect(await recordCount(colleague)).toBe(0);
    await agreeToAll(colleague);
    expect(await recordCount(colleague)).toBe(1);
  });

  test('looks the same for any address, and takes its candidate along when withdrawn', async () => {
    const owner = await withClient();
    const emails = [newAddress(), (await server.signIn()).email, admin.email];
    for (const email of emails) await owner.call(inviteColleague, { body: { email } });
    expect((await owner.send(inviteColleague, { body: { email: emails[0] } })).code).toBe(
      'DUPLICATE',
    );
    const { requests } = await owner.call(getMySalon);
    expect(requests).toMatchObject(
      emails.map((email) => ({
        email,
        awaitsJoiner: true,
        awaitsOwner: false,
        wasLinkShown: false,
      })),
    );
    expect((await admin.call(getMySalon)).offers).toEqual([]);
    await owner.call(answerJoinRequest, { body: { ...requests[0], agrees: false } });
    expect((await admin.call(getCandidates, { query: { search: emails[0] } })).candidates).toEqual(
      [],
    );
  });

  test('ends when its sender leaves', async () => {
    const { owner, member } = await pair();
    const guest = await server.signIn();
    await owner.call(inviteColleague, { body: { email: guest.email } });
    await owner.call(removeColleague, { body: { accountId: owner.id } });
    expect((await guest.call(getMySalon)).offers).toEqual([]);
    expect((await ownSalon(member))?.isOwner).toBe(true);
  });
});

describe('a link that an administrator saw', () => {
  test('makes the owner confirm an invited address, with a warning', async () => {
    const [owner, email] = [await withClient(), newAddress()];
    await owner.call(inviteColleague, { body: { email } });
    await useLink(email, await shownToken((await openAccount(email)).id));
    const holder = await server.logInAs(email);
    await agreeToAll(holder);
    expect(await recordCount(holder)).toBe(0);
    expect((await owner.call(getMySalon)).requests).toMatchObject([
      { awaitsOwner: true, wasLinkShown: true },
    ]);
    await agreeToAll(owner);
    expect(await recordCount(holder)).toBe(1);
  });

  test('warns whoever is offered to join its holder', async () => {
    const [joiner, email] = [await withClient(), newAddress()];
    const host = await openAccount(email);
    await askToJoin(host, joiner);
    expect((await joiner.call(getMySalon)).offers).toMatchObject([{ wasLinkShown: false }]);
    await useLink(email, await shownToken(host.id));
    expect((await joiner.call(getMySalon)).offers).toMatchObject([{ wasLinkShown: true }]);
  });

  test('puts a member back before the door once the salon holds records', async () => {
    const [owner, email] = [await server.signIn(), newAddress()];
    const invited = await openAccount(email);
    const token = await shownToken(invited.id);
    await askToJoin(owner, invited);
    await addClient(owner);
    await useLink(email, token);
    const holder = await server.logInAs(email);
    expect(await recordCount(holder)).toBe(0);
    await agreeToAll(owner);
    expect(await recordCount(holder)).toBe(1);
  });

  test('opens nothing when nobody is left to agree, while the mailed one does', async () => {
    const [owner, email] = [await server.signIn(), newAddress()];
    const invited = await openAccount(email);
    const token = await shownToken(invited.id);
    await askToJoin(owner, invited);
    await addClient(owner);
    await admin.call(deleteConsultant, { query: { id: owner.id } });
    const refusals = [
      await useLink(email, token),
      await admin.send(makeInvitationLinks, { body: { ids: [invited.id] } }),
    ];
    expect(refusals.map(({ fault }) => fault.translationKey)).toEqual(
      Array(2).fill('ERROR_LINK_OPENS_RECORDS'),
    );
    // The shown link voided the first mail's.
    await admin.call(resendInvitation, { body: { id: invited.id } });
    await useLink(email, (await mailsTo(server, email)).at(-1)?.token);
    expect(await recordCount(await server.logInAs(email))).toBe(1);
  });
});

describe('owners', () => {
  test('alone run the salon, and one of them always stays', async () => {
    const { owner, member } = await pair();
    const outsider = await server.signIn();
    const replies = [
      await member.send(inviteColleague, { body: { email: newAddress() } }),
      await member.send(removeColleague, { body: { accountId: owner.id } }),
      await member.send(setOwner, { body: { accountId: member.id, isOwner: true } }),
      await member.send(updateLetterhead, { body: { companyName: 'Mine' } }),
      await outsider.send(removeColleague, { body: { accountId: member.id } }),
      await outsider.send(setOwner, { body: { accountId: member.id, isOwner: true } }),
      await owner.send(setOwner, { body: { accountId: owner.id, isOwner: false } }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 404, 404, 409]);
    await addClient(owner);
    await owner.call(setOwner, { body: { accountId: member.id, isOwner: true } });
    await member.call(removeColleague, { body: { accountId: owner.id } });
    expect([await recordCount(owner), await recordCount(member)]).toEqual([0, 1]);
  });

  test("set a letterhead that prints for all, in place of each one's own", async () => {
    const [owner, member] = [await withClient(), await withClient()];
    await joinWithAgreement(admin, owner, member);
    await member.call(updatePdfData, {
      body: { companyName: 'Own', companyAddressLine1: 'Lane 1' },
    });
    const printed = async () => salonOf(await member.call(getUser));
    expect(await printed()).toMatchObject({ name: 'Own', address: ['Lane 1'] });
    const body = { companyName: 'Iris', companyAddressLine2: 'Square 2', version: 0 };
    await owner.call(updateLetterhead, { body });
    expect(await printed()).toMatchObject({ name: 'Iris', address: ['Square 2'] });
    expect((await owner.send(updateLetterhead, { body })).code).toBe('STALE');
    await owner.call(updateLetterhead, { body: { companyName: ' ' } });
    expect((await printed()).name).toBe('Own');
  });
});

test('an offer says whether the salon shares statistics', async () => {
  const [host, joiner] = [await withClient(), await withClient()];
  await askToJoin(host, joiner);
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
