import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createAdmin, deleteAdmin, getAdmins, updateAdmin } from '@/core/contract/admins';
import { getAuditPage } from '@/core/contract/audit';
import { admitCandidate, getCandidates } from '@/core/contract/candidates';
import { saveClient } from '@/core/contract/clients';
import {
  createConsultant,
  deleteConsultant,
  getConsultants,
  inviteConsultants,
  updateConsultant,
} from '@/core/contract/consultants';
import type { Endpoint } from '@/core/contract/endpoint';
import {
  correctInvitedAddress,
  makeInvitationLinks,
  resendInvitation,
} from '@/core/contract/invitations';
import { addLanguage } from '@/core/contract/languages';
import { createLocalAdmin, updateLocalAdmin } from '@/core/contract/local-admins';
import { answerJoinRequest, getMySalon, inviteColleague } from '@/core/contract/my-salon';
import { saveAvailable } from '@/core/contract/offer';
import { setPasswordByLink } from '@/core/contract/passwords';
import { saveRegion } from '@/core/contract/regions';
import { joinSalon, leaveSalon } from '@/core/contract/salons';
import { clientBody } from '../support/clients';
import { mailsTo, startSmtpServer } from '../support/mailbox';
import { addCandidate, changeOf, ENGLISH, LOCALES } from '../support/people';
import { PASSWORD, serverForTests, startTestServer, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const person = (email: string) => ({ email, regionId: 1, ...LOCALES });
const invite = (email: string, by = admin) => by.call(createConsultant, { body: person(email) });
const eventsAbout = async (who: string) =>
  (await admin.call(getAuditPage, { body: { who } })).mixtures;
const linkFor = async (id: number, by = admin) =>
  (await by.call(makeInvitationLinks, { body: { ids: [id] } }))[0].link;

async function opens(link: string, username: string, { visitor } = server) {
  const body = {
    username,
    token: link.split('/').at(-1),
    password: PASSWORD,
    passwordRepeated: PASSWORD,
  };
  return (await visitor.send(setPasswordByLink, { body })).status === 200;
}

test('a deletion is refused once the salon is not as the list showed it', async () => {
  const [one, other] = [await invite('one@example.com'), await invite('other@example.com')];
  const remove = (lastOfSalon: boolean) =>
    admin.send(deleteConsultant, { query: { id: one.id, lastOfSalon } });
  await admin.call(joinSalon, { body: { accountIds: [one.id, other.id] } });
  expect((await remove(true)).code).toBe('STALE');
  await admin.call(leaveSalon, { body: { accountId: other.id } });
  expect((await remove(false)).code).toBe('STALE');
  expect((await remove(true)).status).toBe(200);
});

test('a create whose reply was lost is answered again, and done once', async () => {
  const { id } = await addCandidate(server, { email: 'lost4@example.com', regionId: 1 });
  const creates: [Endpoint, object][] = [
    [createConsultant, person('lost1@example.com')],
    [createAdmin, person('lost2@example.com')],
    [createLocalAdmin, person('lost3@example.com')],
    [admitCandidate, { kokoCandidateId: id }],
    [inviteConsultants, { ...person(''), emails: ['lost5@example.com', admin.email] }],
    [saveRegion, { name: 'Lost', defaultLocale: ENGLISH, enabled: true }],
    [addLanguage, { language: 'cs', country: 'CZ' }],
  ];
  for (const [endpoint, body] of creates) {
    const send = () => admin.send(endpoint, { body, headers: { 'Idempotency-Key': 'form' } });
    const first = await send();
    const trail = await server.auditTrail(admin.email);
    expect(await send()).toMatchObject({ status: 200, text: first.text });
    expect(await server.auditTrail(admin.email)).toEqual(trail);
  }
});

test('an invited administrator does not stand in for the last one who can sign in', async () => {
  const { admins } = await admin.call(getAdmins);
  for (const { id, invited } of admins) {
    if (id !== admin.id && !invited) await admin.call(deleteAdmin, { query: { id } });
  }
  await admin.call(createAdmin, { body: person('mistyped@example.com') });
  const [own] = admins.filter(({ id }) => id === admin.id);
  for (const { fault } of [
    await admin.send(updateAdmin, { body: changeOf(own, { enabled: false }) }),
    await admin.send(deleteAdmin, { query: { id: admin.id } }),
  ]) {
    expect(fault.translationKey).toBe('ERROR_LAST_ADMIN');
  }
});

test('only the newest invitation works, whether it was mailed or shown', async () => {
  const email = 'newest@example.com';
  const { id } = await invite(email);
  const [mailed] = await mailsTo(server, email);
  const shown = await linkFor(id);
  expect(await opens(mailed.link, email)).toBe(false);
  await admin.call(resendInvitation, { body: { id } });
  expect(await opens(shown, email)).toBe(false);
  const newest = await linkFor(id);
  await server.runJobs();
  expect(await opens(newest, email)).toBe(true);
});

test('a disabled account is invited when it is enabled, and not before', async () => {
  const email = 'later@example.com';
  const account = await admin.call(createLocalAdmin, { body: person(email) });
  const { id } = account;
  expect((await admin.send(makeInvitationLinks, { body: { ids: [id] } })).status).toBe(400);
  expect((await admin.send(resendInvitation, { body: { id } })).status).toBe(400);
  expect(await mailsTo(server, email)).toEqual([]);
  await admin.call(updateLocalAdmin, { body: changeOf(account, { enabled: true }) });
  expect(await opens((await mailsTo(server, email))[0].link, email)).toBe(true);
});

test('a new account settles an application in any region', async () => {
  const email = 'applied@example.com';
  await addCandidate(server, { email, regionId: (await server.addRegion('Far')).id });
  await invite(email, await server.signIn('LOCAL_ADMIN', { managedRegionIds: [1] }));
  expect((await admin.call(getCandidates)).candidates).toEqual([]);
});

test.each([
  ['recipientRefused', {}],
  ['login', { authOptional: false }],
])(
  'a mail that fails as %s shows in its row, and a link can be copied',
  async (mailFailure, options) => {
    const smtp = await startSmtpServer(options);
    const mailing = await startTestServer({ env: { SMTP_URL: smtp.url } });
    onTestFinished(() =>
      mailing
        .close()
        .then(smtp.close)
        .then(() => undefined),
    );
    const office = await mailing.signIn('ADMIN');
    const email = (smtp.faults.refusedRecipient = 'refused@example.com');
    const { id } = await invite(email, office);
    await mailing.runJobs();
    const row = async () => (await office.call(getConsultants, { query: { id } })).users[0];
    expect(await row()).toMatchObject({ mailFailure });

    const link = await linkFor(id, office);
    mailing.advanceClock(10_000);
    await mailing.runJobs('mail');
    expect(await opens(link, email, mailing)).toBe(true);
    expect((await row()).mailFailure).toBeUndefined();
  },
);

describe('a corrected address', () => {
  const correct = (id: number, email: string) =>
    admin.send(correctInvitedAddress, { body: { id, email } });

  async function inviteBeside(email: string) {
    const [owner, { id }] = [await server.signIn(), await invite(email)];
    await admin.call(joinSalon, { body: { accountIds: [owner.id, id] } });
    return { owner, id };
  }

  test('gets the invitation, keeps its place in an empty salon, and voids the old link', async () => {
    const { owner, id } = await inviteBeside('tpyo@example.com');
    const [old] = await mailsTo(server, 'tpyo@example.com');
    expect((await correct(id, admin.email)).code).toBe('DUPLICATE');
    const email = 'typo@example.com';
    await correct(id, email);
    expect((await owner.call(getMySalon)).members).toMatchObject([{}, { email }]);
    expect(await opens(old.link, email)).toBe(false);
    expect(await opens((await mailsTo(server, email))[0].link, email)).toBe(true);
    expect((await correct(id, 'third@example.com')).status).toBe(409);
  });

  test('waits for an owner where the salon has records', async () => {
    const { owner, id } = await inviteBeside('waits@example.com');
    await owner.call(saveClient, { body: clientBody('Ola') });
    await correct(id, 'newcomer@example.com');
    expect(await owner.call(getMySalon)).toMatchObject({
      members: [{ email: owner.email }],
      requests: [{ email: 'newcomer@example.com' }],
    });
  });

  test.each([true, false])(
    'takes an invitation along, for an owner to confirm (records: %s)',
    async (hasRecords) => {
      const owner = await server.signIn();
      if (hasRecords) await owner.call(saveClient, { body: clientBody('Ola') });
      const [typo, email] = [`mvoed.${hasRecords}@example.com`, `moved.${hasRecords}@example.com`];
      await owner.call(inviteColleague, { body: { email: typo } });
      await correct((await invite(typo)).id, email);
      const { requests, members } = await owner.call(getMySalon);
      expect(members).toHaveLength(1);
      expect(requests).toMatchObject([{ email, awaitsOwner: true }]);
      await owner.call(answerJoinRequest, { body: { ...requests[0], agrees: true } });
      expect((await owner.call(getMySalon)).members).toMatchObject([{}, { email }]);
    },
  );

  test('keeps a join into its salon, and voids an answer to the old address', async () => {
    const [joiner, { id }] = [await server.signIn(), await invite('hsot@example.com')];
    await joiner.call(saveClient, { body: clientBody('Ola') });
    await admin.call(joinSalon, { body: { accountIds: [id, joiner.id] } });
    const [seen] = (await joiner.call(getMySalon)).offers;
    await correct(id, 'host@example.com');
    expect((await joiner.send(answerJoinRequest, { body: { ...seen, agrees: true } })).code).toBe(
      'STALE',
    );
    expect((await joiner.call(getMySalon)).offers).toMatchObject([
      { awaitsJoiner: true, members: [{ email: 'host@example.com' }] },
    ]);
  });

  test('is refused where nobody is left to agree', async () => {
    const { owner, id } = await inviteBeside('heir@example.com');
    await owner.call(saveClient, { body: clientBody('Ola') });
    await admin.call(deleteConsultant, { query: { id: owner.id } });
    expect((await correct(id, 'stranger@example.com')).status).toBe(403);
  });
});

test('the audit log finds what was done to a deleted account, with before and after', async () => {
  const user = await invite('gone@example.com');
  await admin.call(updateConsultant, {
    body: changeOf(user, { regionId: 1, name: 'Gosia', enabled: false }),
  });
  await admin.call(deleteConsultant, { query: { id: user.id } });
  const [deleted, changed] = await eventsAbout('Gone@example.com');
  expect(deleted.event).toBe('ADMIN_DELETE_USER_DATA');
  expect(changed.changes).toEqual([
    { label: 'FIELD_NAME', from: '', to: 'Gosia' },
    { label: 'ADMIN_ENABLED', from: true, to: false },
  ]);
});

test('the audit log names the products of an offer', async () => {
  const { id: regionId } = await server.addRegion('Named');
  await admin.call(saveAvailable, { body: { regionId, productIds: [1] } });
  const { value } = await server.db
    .selectFrom('translations')
    .select('value')
    .where((eb) => eb.and({ key: 'product.1.name', locale: 'en_GB' }))
    .executeTakeFirstOrThrow();
  expect((await eventsAbout(admin.email))[0].message).toBe(`Named: + ${value}`);
});
