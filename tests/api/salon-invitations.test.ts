import { beforeAll, describe, expect, test } from 'vitest';
import { admitCandidate, getCandidates } from '@/core/contract/candidates';
import { createConsultant, deleteConsultant } from '@/core/contract/consultants';
import { makeInvitationLinks, resendInvitation } from '@/core/contract/invitations';
import {
  answerJoinRequest,
  getMySalon,
  inviteColleague,
  removeColleague,
} from '@/core/contract/my-salon';
import { setPasswordByLink } from '@/core/contract/passwords';
import { registerCandidate } from '@/core/contract/registration';
import { agreeToAll } from '../support/joins';
import { mailsTo } from '../support/mailbox';
import { LOCALES } from '../support/people';
import {
  addClient,
  askToJoin,
  ownSalon,
  pair,
  recordCount,
  withClient,
} from '../support/salon-members';
import { PASSWORD, serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
let count = 0;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const newAddress = () => `colleague.${++count}@example.com`;
const openAccount = (email: string) =>
  admin.call(createConsultant, { body: { email, regionId: 1, ...LOCALES } });
const shownToken = async (id: number) =>
  (await admin.call(makeInvitationLinks, { body: { ids: [id] } }))[0].link.split('/').at(-1);
const useLink = (username: string, token: unknown) =>
  server.visitor.send(setPasswordByLink, {
    body: { username, token, password: PASSWORD, passwordRepeated: PASSWORD },
  });

describe("an owner's invitation", () => {
  test('makes a candidate, who joins after being admitted and accepting', async () => {
    const [owner, email] = [await withClient(server), newAddress()];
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
    const owner = await withClient(server);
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

  test.each([
    ['invite apply', 200],
    ['apply invite', 200],
    ['invite apply withdraw', 400],
    ['apply invite withdraw', 400],
    ['invite applyElsewhere', 400],
  ])('and an unconfirmed application: after %s, admitting gets %i', async (order, status) => {
    const [owner, email] = [await withClient(server), newAddress()];
    const consents = { termsConfirmed: true, privacyPolicyConfirmed: true };
    const applyIn = (regionId: unknown) =>
      server.visitor.call(registerCandidate, {
        body: { email, regionId, ...LOCALES, ...consents },
      });
    const steps: Record<string, () => Promise<unknown>> = {
      invite: () => owner.call(inviteColleague, { body: { email } }),
      apply: () => applyIn(owner.regionId),
      applyElsewhere: async () => applyIn((await server.addRegion('Elsewhere')).id),
      async withdraw() {
        const { requests } = await owner.call(getMySalon);
        await owner.call(answerJoinRequest, { body: { ...requests[0], agrees: false } });
      },
    };
    for (const step of order.split(' ')) await steps[step]?.();
    const [candidate] = (await admin.call(getCandidates, { query: { search: email } })).candidates;
    expect(candidate.termsConfirmed).toBe(true);
    expect(candidate.invitedBy).toBe(status === 200 ? owner.email : undefined);
    const body = { kokoCandidateId: candidate.id };
    expect((await admin.send(admitCandidate, { body })).status).toBe(status);
  });

  test('ends when its sender leaves', async () => {
    const { owner, member } = await pair(server, admin);
    const guest = await server.signIn();
    await owner.call(inviteColleague, { body: { email: guest.email } });
    await owner.call(removeColleague, { body: { accountId: owner.id } });
    expect((await guest.call(getMySalon)).offers).toEqual([]);
    expect((await ownSalon(member))?.isOwner).toBe(true);
  });
});

describe('a link that an administrator saw', () => {
  test('makes the owner confirm an invited address, with a warning', async () => {
    const [owner, email] = [await withClient(server), newAddress()];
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
    const [joiner, email] = [await withClient(server), newAddress()];
    const host = await openAccount(email);
    await askToJoin(admin, host, joiner);
    expect((await joiner.call(getMySalon)).offers).toMatchObject([{ wasLinkShown: false }]);
    await useLink(email, await shownToken(host.id));
    expect((await joiner.call(getMySalon)).offers).toMatchObject([{ wasLinkShown: true }]);
  });

  test('puts a member back before the door once the salon holds records', async () => {
    const [owner, email] = [await server.signIn(), newAddress()];
    const invited = await openAccount(email);
    const token = await shownToken(invited.id);
    await askToJoin(admin, owner, invited);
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
    await askToJoin(admin, owner, invited);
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
