import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { getUser } from '@/core/contract/user';
import { COMMANDS } from '@server/commands/list';
import { ensureFirstAdmin } from '@server/identity/accounts/first-admin';
import { runCommand } from '@server/platform/cli/run';
import { mailsTo } from '../support/mailbox';
import { enrol } from '../support/second-factor';
import { serverForTests, type TestServer } from '../support/server';

async function mixtura(server: TestServer, line: string, input = '') {
  let output = '';
  await runCommand(COMMANDS, {
    args: line.split(' '),
    env: server.database.env,
    appFolder: '',
    print: (text) => (output += text),
    readInput: () => Promise.resolve(input),
  });
  return output;
}
const passwordIn = (output: string) => /Password: (\S+)/.exec(output)?.[1];

describe('the mixtura command', () => {
  const server = serverForTests();
  // In one process, a job's open transaction would block the command's connection to SQLite.
  const run = async (line: string, input?: string) => {
    await server.runJobs();
    return mixtura(server, line, input);
  };

  test('clears a second factor, which a new password leaves alone', async () => {
    const user = await server.signIn();
    await enrol(server, user);
    const password = passwordIn(await run(`reset-password ${user.email}`));
    await expect(server.logInAs(user.email, password)).rejects.toThrow('ERROR_CODE_REQUIRED');
    await run(`clear-second-factor ${user.email}`);
    await server.logInAs(user.email, password);
    await expect(run(`clear-second-factor ${user.email}`)).rejects.toThrow('has no second factor');
  });

  test('gives a password that works at once, even after too many wrong ones', async () => {
    const { email } = await server.addAccount('APP_USER');
    for (let guess = 0; guess < 10; guess++)
      await server.logInAs(email, 'not mine').catch(() => undefined);
    await expect(server.logInAs(email, 'not mine')).rejects.toThrow('ERROR_THROTTLED');
    const password = passwordIn(await run(`reset-password ${email}`));
    await expect(server.logInAs(email, password)).resolves.toBeDefined();
  });

  test('tells the account by mail that its second factor was cleared', async () => {
    const user = await server.signIn('APP_USER', { preferredLocale: 'de_DE' });
    await enrol(server, user);
    const before = await mailsTo(server, user.email);
    await run(`clear-second-factor ${user.email}`);
    await server.runJobs('mail');
    expect((await mailsTo(server, user.email)).slice(before.length)).toMatchObject([
      { subject: 'Ihre Anmeldung bei Mixtura wurde geändert' },
    ]);
  });

  test('creates an account with a role, once', async () => {
    const output = await run('create-account Ewa@Example.com --role local_admin --locale pl_PL');
    const { token } = await server.logInAs('ewa@example.com', passwordIn(output));
    expect(decodeJwt(token)).toMatchObject({
      authorities: 'LOCAL_ADMIN',
      preferredLanguage: 'pl_PL',
    });
    await expect(run('create-account ewa@example.com')).rejects.toThrow('has an account already');
  });

  test('resets a password, which ends the logins', async () => {
    const user = await server.signIn();
    await run(`reset-password ${user.email} --password-stdin`, 'a brand-new secret\n');
    expect((await user.send(getUser)).status).toBe(401);
    expect((await server.logInAs(user.email, 'a brand-new secret')).token).toBeTruthy();
  });

  test.each([
    ['create-account', 'one e-mail address'],
    ['create-account a@example.com --role BOSS', '--role'],
    ['create-account a@example.com --region Atlantis', '--region'],
    ['create-account a@example.com --locale xx_XX', '--locale'],
    ['create-account a@example.com --password-stdin', '9 to 256'],
    ['reset-password nobody@example.com', 'has no account'],
    ['serve --port 1', '--port'],
    ['dance', 'mixtura reset-password'],
  ])('says what is wrong with "%s"', async (line, message) => {
    await expect(run(line)).rejects.toMatchObject({
      name: 'OperatorError',
      message: expect.stringContaining(message),
    });
  });
});

describe('the first administrator', () => {
  const server = serverForTests();

  test('is made once, with a generated password', async () => {
    const made = await Promise.all([1, 2].map(() => ensureFirstAdmin(server.services)));
    const [admin, ...others] = made.filter((each) => each !== undefined);
    expect(others).toEqual([]);
    const { token } = await server.logInAs(admin?.email ?? '', admin?.generatedPassword);
    expect(decodeJwt(token).authorities).toBe('ADMIN');
    expect(await ensureFirstAdmin(server.services)).toBeUndefined();
  });
});
