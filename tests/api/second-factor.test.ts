import { URI } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { logIn, refreshLogin } from '@/core/contract/authorization';
import { forceConsultantPasswordChange } from '@/core/contract/consultants';
import { changePassword, setPasswordByLink } from '@/core/contract/passwords';
import { getTranslations } from '@/core/contract/public-texts';
import {
  confirmSecondFactor,
  getSecondFactor,
  removeSecondFactor,
  renewRecoveryCodes,
  startSecondFactor,
} from '@/core/contract/second-factor';
import { getUser } from '@/core/contract/user';
import { WRONG_CODE_LIMIT } from '@server/identity/second-factor/factors';
import { issueLink } from '@server/platform/mail/links';
import { ROUTES } from '@server/routes';
import { createHttpClient } from '../support/http-client';
import { readMailFolder } from '../support/mailbox';
import { enrol } from '../support/second-factor';
import { PASSWORD, serverForTests, type TestUser } from '../support/server';

const MINUTE_MS = 60_000;
const NEW_PASSWORD = { password: 'sage and chamomile', passwordRepeated: 'sage and chamomile' };
const server = serverForTests({
  env: { REQUIRE_SECOND_FACTOR: 'true', ACCESS_TOKEN_SECONDS: '86400', TRUST_PROXY: 'true' },
});

const tryLogin = ({ email }: TestUser, code?: string, password = PASSWORD, headers = {}) =>
  server.visitor.send(logIn, { body: { username: email, password, code }, headers });
const outcomeOf = async (reply: ReturnType<typeof tryLogin>) =>
  (await reply).fault?.translationKey ?? 'ok';

async function enrolled(role: TestUser['role'] = 'APP_USER') {
  const user = await server.signIn(role);
  return { user, ...(await enrol(server, user)) };
}

async function resetByLink({ id, email }: TestUser, purpose: 'reset' | 'invitation' = 'reset') {
  const { url } = await server.services.write(null, (tx) =>
    issueLink(tx, server.services, { purpose, accountId: id, candidateId: null }),
  );
  const body = { username: email, token: url.split('/').at(-1), ...NEW_PASSWORD };
  await server.visitor.call(setPasswordByLink, { body });
}

describe('setting it up', () => {
  test('changes nothing until a right code confirms it, within half an hour', async () => {
    const user = await server.signIn();
    const { uri } = await user.call(startSecondFactor);
    expect(uri).toMatch(/^otpauth:\/\/totp\/Mixtura:app_user/);
    const confirm = (code: string) => outcomeOf(user.send(confirmSecondFactor, { body: { code } }));
    expect(await confirm('12345é')).toBe('ERROR_CODE_WRONG');
    server.advanceClock(31 * MINUTE_MS);
    const timestamp = server.services.now().getTime();
    expect(await confirm(URI.parse(uri).generate({ timestamp }))).toBe('ERROR_FACTOR_SET_UP_ENDED');
    expect(await outcomeOf(tryLogin(user))).toBe('ok');
  });

  test('needs the password on a tablet that was left signed in', async () => {
    const user = await server.signIn();
    server.advanceClock(5 * MINUTE_MS);
    const start = (currentPassword?: string) =>
      outcomeOf(user.send(startSecondFactor, { body: { currentPassword } }));
    expect(await start()).toBe('ERROR_REQUIRED');
    expect(await start('not the password')).toBe('ERROR_PASSWORD_WRONG');
    expect(await start(PASSWORD)).toBe('ok');
  });

  test('cannot replace a factor that is on', async () => {
    const { user, nextCode } = await enrolled();
    expect((await user.send(startSecondFactor)).status).toBe(409);
    expect(await outcomeOf(tryLogin(user, nextCode()))).toBe('ok');
  });

  test.each([true, false])('ends the other logins if asked to: %s', async (isAsked) => {
    const user = await server.signIn();
    const { refreshToken } = await server.logInAs(user.email);
    await enrol(server, user, isAsked);
    const refreshed = await server.visitor.send(refreshLogin, { body: { refreshToken } });
    expect(refreshed.status).toBe(isAsked ? 401 : 200);
    await user.call(getUser);
  });

  test('is mailed, and no mail, audit event or later reply holds a secret', async () => {
    const { user, secret, recoveryCodes } = await enrolled();
    await tryLogin(user, recoveryCodes[0]);
    await server.runJobs();
    const mails = await readMailFolder(server.database.dataDir);
    expect(JSON.stringify(mails)).toContain('Your sign-in to Mixtura has changed');
    const tables = ['auditEvents', 'recoveryCodes'] as const;
    const rows = await Promise.all(
      tables.map((name) => server.db.selectFrom(name).selectAll().execute()),
    );
    const seen = JSON.stringify([mails, rows, (await user.send(getSecondFactor)).text]);
    for (const hidden of [secret, ...recoveryCodes]) expect(seen).not.toContain(hidden);
  });
});

describe('signing in', () => {
  test('asks for a code only after the right password, in a text that an older app fetches', async () => {
    const { user, nextCode } = await enrolled();
    const code = nextCode();
    expect(await outcomeOf(tryLogin(user, code, 'not the password'))).toBe(
      'ERROR_WRONG_CREDENTIALS',
    );
    const { status, fault } = await tryLogin(user);
    expect([status, fault.field]).toEqual([401, 'code']);
    const texts = await server.visitor.call(getTranslations);
    expect(texts[fault.translationKey]?.en_GB).toContain('update Mixtura');
    expect(await outcomeOf(tryLogin(user, ` ${code.slice(0, 3)} ${code.slice(3)}`))).toBe('ok');
  });

  test('takes each code once, even from several requests at once', async () => {
    const { user, firstCode, nextCode, recoveryCodes } = await enrolled();
    for (const code of recoveryCodes) expect(code).toMatch(/^([A-Z2-7]{4}-){6}[A-Z2-7]{4}$/);
    expect(await outcomeOf(tryLogin(user, firstCode))).toBe('ERROR_CODE_USED');
    for (const code of [nextCode(), recoveryCodes[0].toLowerCase().replaceAll('-', ' ')]) {
      const replies = await Promise.all([1, 2, 3].map(() => tryLogin(user, code)));
      expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    }
    expect(await user.call(getSecondFactor)).toMatchObject({ isOn: true, recoveryCodesLeft: 9 });
  });

  test("takes no old code, and none of another account's", async () => {
    const [{ user, codeAt }, other] = [await enrolled(), await enrolled()];
    server.advanceClock(5 * MINUTE_MS);
    for (const code of [codeAt(-MINUTE_MS), other.codeAt(), other.recoveryCodes[0]])
      expect(await outcomeOf(tryLogin(user, code))).toBe('ERROR_CODE_WRONG');
  });

  test('throttles guesses from all addresses, past a reset, but not a recovery code', async () => {
    const { user, nextCode, recoveryCodes } = await enrolled();
    const guesses = Array.from({ length: WRONG_CODE_LIMIT + 2 }, (_, index) =>
      tryLogin(user, 'guess', PASSWORD, { 'X-Forwarded-For': `192.0.2.${index}` }),
    );
    expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(2);
    await resetByLink(user);
    const { password } = NEW_PASSWORD;
    expect((await tryLogin(user, nextCode(), password)).status).toBe(429);
    expect((await tryLogin(user, recoveryCodes[0], password)).status).toBe(200);
    server.advanceClock(15 * MINUTE_MS);
    expect((await tryLogin(user, nextCode(), password)).status).toBe(200);
  });

  test.each(['reset', 'invitation'] as const)('needs a code after a link: %s', async (purpose) => {
    const { user } = await enrolled();
    await resetByLink(user, purpose);
    expect(await outcomeOf(tryLogin(user, '', NEW_PASSWORD.password))).toBe('ERROR_CODE_REQUIRED');
  });

  test('needs a code before and after a forced change of password', async () => {
    const [{ user, nextCode }, admin] = [await enrolled(), await enrolled('ADMIN')];
    await admin.user.call(forceConsultantPasswordChange, { body: { id: user.id } });
    expect(await outcomeOf(tryLogin(user))).toBe('ERROR_CODE_REQUIRED');
    const forced = createHttpClient(server.url, (await tryLogin(user, nextCode())).body.token);
    await forced.call(changePassword, { body: NEW_PASSWORD });
    expect(await outcomeOf(tryLogin(user, '', NEW_PASSWORD.password))).toBe('ERROR_CODE_REQUIRED');
  });
});

describe.each([removeSecondFactor, renewRecoveryCodes])('$path', (endpoint) => {
  test('needs both factors on a tablet that was left signed in, and voids the recovery codes', async () => {
    const { user, nextCode } = await enrolled();
    server.advanceClock(5 * MINUTE_MS);
    const stored = server.db.selectFrom('recoveryCodes').select('codeHash');
    const hashes = (await stored.where('accountId', '=', user.id).execute()).map(
      (row) => row.codeHash,
    );
    const send = (body: object) => outcomeOf(user.send(endpoint, { body }));
    const code = nextCode();
    expect(await send({ code })).toBe('ERROR_REQUIRED');
    expect(await send({ currentPassword: PASSWORD })).toBe('ERROR_CODE_REQUIRED');
    expect(await send({ currentPassword: PASSWORD, code })).toBe('ok');
    expect(await stored.where('codeHash', 'in', hashes).execute()).toEqual([]);
  });

  test('needs a code from a recent login only if it gave none', async () => {
    const user = await server.signIn();
    const earlier = await server.logInAs(user.email);
    await enrol(server, user);
    expect(await outcomeOf(earlier.send(endpoint))).toBe('ERROR_CODE_REQUIRED');
    expect(await outcomeOf(user.send(endpoint))).toBe('ok');
  });
});

describe('where it is required', () => {
  test.each(['ADMIN', 'LOCAL_ADMIN'] as const)(
    'without it, %s is refused exactly what a consultant is',
    async (role) => {
      const [user, consultant] = [await server.signIn(role), await server.signIn()];
      for (const { endpoint } of ROUTES.filter((each) => each.endpoint.access !== 'public')) {
        const [own, theirs] = [await user.send(endpoint), await consultant.send(endpoint)];
        expect(own.status === 403, endpoint.path).toBe(theirs.status === 403);
      }
    },
  );

  test('only a login that gave a code opens the back office, until the factor is removed', async () => {
    const regions = { method: 'GET', path: '/secured/api/admin/regions' };
    const user = await server.signIn('ADMIN');
    const earlier = await server.logInAs(user.email);
    expect(await user.call(getSecondFactor)).toMatchObject({ isBackOfficeClosed: true });
    const { nextCode } = await enrol(server, user);
    const later = createHttpClient(server.url, (await tryLogin(user, nextCode())).body.token);
    const refreshed = createHttpClient(server.url, (await earlier.call(refreshLogin)).token);
    const outcomes = () =>
      Promise.all([user, later, refreshed].map((each) => outcomeOf(each.send(regions))));
    expect(await outcomes()).toEqual(['ok', 'ok', 'ERROR_FACTOR_REQUIRED']);
    await user.call(removeSecondFactor);
    expect(await outcomes()).not.toContain('ok');
  });
});
