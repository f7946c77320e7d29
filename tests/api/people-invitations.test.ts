import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { admitCandidate, deleteCandidate, getCandidates } from '@/core/contract/candidates';
import {
  createConsultant,
  getConsultants,
  inviteConsultants,
  updateConsultant,
} from '@/core/contract/consultants';
import {
  getInvitationDelivery,
  makeInvitationLinks,
  MAX_INVITATIONS,
  resendInvitation,
} from '@/core/contract/invitations';
import { setPasswordByLink } from '@/core/contract/passwords';
import { getUser } from '@/core/contract/user';
import { mailsTo, startSmtpServer } from '../support/mailbox';
import { addCandidate, changeOf, LOCALES, POLISH } from '../support/people';
import { PASSWORD, serverForTests, startTestServer, type TestUser } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
let local: TestUser;
let regionId: number;

beforeAll(async () => {
  regionId = (await server.addRegion('North')).id;
  local = await server.signIn('LOCAL_ADMIN', { managedRegionIds: [regionId] });
});

const createUser = (email: string) =>
  local.call(createConsultant, { body: { email, regionId, ...LOCALES } });
const linkFor = async (id: number) =>
  (await local.call(makeInvitationLinks, { body: { ids: [id] } }))[0].link;
const lastEvents = async (count: number) => (await server.auditTrail(local.email)).slice(-count);

async function follow(link: string, username: string) {
  const body = {
    username,
    token: link.split('/').at(-1),
    password: PASSWORD,
    passwordRepeated: PASSWORD,
  };
  return (await server.visitor.send(setPasswordByLink, { body })).status;
}

describe('without a mail server', () => {
  test('the back office is told so, and that links point at a loopback address', async () => {
    expect(await local.call(getInvitationDelivery)).toEqual({
      byMail: false,
      isLoopback: true,
      publicUrl: server.url,
    });
  });

  test('a copied link sets the first password, and no link is given after that', async () => {
    const email = 'copied@example.com';
    const { id } = await createUser(email);
    expect(await mailsTo(server, email)).toHaveLength(1);
    const [spare, link] = [await linkFor(id), await linkFor(id)];
    expect(await lastEvents(1)).toEqual(['SHOW_INVITATION_LINK']);

    expect(await follow(link, email)).toBe(200);
    expect((await local.call(getConsultants, { query: { id } })).users).toMatchObject([
      { invited: false, credentialsNonExpired: true },
    ]);
    expect(await follow(spare, email)).toBe(400);
    expect((await local.send(makeInvitationLinks, { body: { ids: [id] } })).status).toBe(409);
    expect((await local.send(resendInvitation, { body: { id } })).status).toBe(409);
  });

  test('disabling an account voids its links', async () => {
    const user = await createUser('withdrawn@example.com');
    const link = await linkFor(user.id);
    await local.call(updateConsultant, { body: changeOf(user, { enabled: false, regionId }) });
    expect(await follow(link, 'withdrawn@example.com')).toBe(400);
  });
});

test('with a mail server, invitations go by mail only, and can be sent again', async () => {
  const smtp = await startSmtpServer();
  const env = {
    SMTP_URL: smtp.url,
    PUBLIC_URL: 'https://salon.example',
    SAMPLE_CATALOGUE: 'false',
  };
  const mailing = await startTestServer({ env });
  onTestFinished(async () => {
    await mailing.close();
    await smtp.close();
  });
  const admin = await mailing.signIn('ADMIN');
  const { id, email } = await mailing.addAccount('APP_USER', { passwordHash: null });

  expect(await admin.call(getInvitationDelivery)).toMatchObject({
    byMail: true,
    isLoopback: false,
  });
  expect((await admin.send(makeInvitationLinks, { body: { ids: [id] } })).status).toBe(403);
  await admin.call(resendInvitation, { body: { id } });
  await mailing.runJobs();
  expect(smtp.mailsTo(email)).toHaveLength(1);
  expect((await mailing.auditTrail(admin.email)).at(-1)).toBe('RESEND_INVITATION');
});

describe('a list of addresses', () => {
  const invite = (emails: string[]) =>
    local.send(inviteConsultants, { body: { emails, regionId, ...LOCALES } });

  test('invites each new one once, and skips those with an account', async () => {
    const emails = ['ada@example.com', 'ADA@example.com', local.email, 'eva@example.com'];
    expect((await invite(emails)).body).toMatchObject({
      users: [{ kokoBaseUser: { email: emails[0] } }, { kokoBaseUser: { email: emails[3] } }],
      skipped: [local.email],
    });
    expect((await invite(emails)).body.users).toEqual([]);
    expect(await mailsTo(server, emails[0])).toHaveLength(1);
    expect(await mailsTo(server, local.email)).toHaveLength(0);
  });

  test('is refused whole if one is wrong, or if it is too long', async () => {
    const many = Array.from(
      { length: MAX_INVITATIONS + 1 },
      (_, index) => `bulk${index}@example.com`,
    );
    expect((await invite([many[0], 'bulk'])).fault).toMatchObject({ field: 'emails.1' });
    expect((await invite(many)).fault).toMatchObject({ translationKey: 'ERROR_TOO_MANY' });
    expect((await local.call(getConsultants, { query: { search: 'bulk' } })).users).toEqual([]);
  });
});

describe('a candidate', () => {
  test('who has confirmed becomes a user with the same details, once', async () => {
    const details = { email: 'lucja@example.com', name: 'Łucja', companyName: 'Lipa' };
    const { id, version } = await addCandidate(server, {
      ...details,
      regionId,
      customerId: 'hers',
      preferredLocale: 'pl_PL',
    });
    const body = { kokoCandidateId: id, version, customerId: 'C-7' };
    expect((await local.send(admitCandidate, { body: { ...body, version: 9 } })).code).toBe(
      'STALE',
    );

    expect(await local.call(admitCandidate, { body })).toMatchObject({
      enabled: true,
      region: { id: regionId },
    });
    expect(await lastEvents(3)).toEqual([
      'CREATE_USER',
      'ADMIN_REGISTER_CANDIDATE',
      'ADMIN_REGISTER_CANDIDATE_SUCCESS',
    ]);
    expect((await local.send(admitCandidate, { body })).status).toBe(404);

    await follow((await mailsTo(server, details.email))[0].link, details.email);
    const user = await server.logInAs(details.email);
    expect(await user.call(getUser)).toMatchObject({
      ...details,
      customerId: 'C-7',
      preferredLocale: POLISH,
    });
  });

  test('who has not confirmed is listed last and not counted, and can only be deleted', async () => {
    const { id } = await addCandidate(server, {
      email: 'slow@example.com',
      regionId,
      emailConfirmed: 0,
    });
    await addCandidate(server, { email: 'quick@example.com', regionId });
    expect(await local.call(getCandidates)).toMatchObject({
      candidates: [{ emailConfirmed: true }, { id, emailConfirmed: false }],
      waiting: 1,
    });

    const { fault } = await local.send(admitCandidate, { body: { kokoCandidateId: id } });
    expect(fault.translationKey).toBe('ERROR_CANDIDATE_UNCONFIRMED');
    await local.call(deleteCandidate, { query: { id } });
    expect(await lastEvents(2)).toEqual(['ADMIN_REGISTER_CANDIDATE', 'ADMIN_DELETE_CANDIDATE']);
    expect((await local.call(getCandidates)).candidates).toHaveLength(1);
  });
});
