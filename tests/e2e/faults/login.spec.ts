import { readFile } from 'node:fs/promises';
import { refreshLogin } from '@/core/contract/authorization';
import { LockPage } from '../pages/lock-page';
import { WizardPage } from '../pages/wizard-page';
import { expect, test } from '../support/fixtures';
import { commentsOnServer, DAY_MS, holdSaves, mix, mixAndSave } from './steps';

test('the server ends the login and demands a new password: draft and outbox are kept', async ({
  app,
  page,
  consultant,
  server,
  network,
}) => {
  holdSaves(network);
  await mixAndSave(page, 'Waiting');
  const wizard = await mix(page, 'Half done');

  await server.db.deleteFrom('logins').execute();
  await app.resume();
  await expect(page.getByText('Please sign in again.')).toBeVisible();
  await app.submitLogin(consultant);
  await expect(wizard.comment('Personal cream')).toHaveValue('Half done');
  await expect(app.syncStatus).toHaveText('1 waiting');

  await server.db.updateTable('accounts').set({ mustResetPassword: 1 }).execute();
  await server.db.deleteFrom('logins').execute();
  network.restore();
  await app.resume();
  await app.submitLogin(consultant);
  const renewed = { ...consultant, password: 'yarrow under the linden' };
  await page.getByLabel('New password', { exact: true }).fill(renewed.password);
  await page.getByLabel('Repeat the password').fill(renewed.password);
  await page.getByRole('button', { name: 'Save the password' }).click();
  await app.submitLogin(renewed);
  await app.expectSynced();
  expect(await commentsOnServer(server, renewed)).toEqual(['Waiting']);
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(wizard.comment('Personal cream')).toHaveValue('Half done');
});

test('work goes on long after the token expires, until OFFLINE_DAYS have passed', async ({
  app,
  page,
  consultant,
  server,
  network,
}) => {
  await app.waitUntilReadyForOffline();
  network.cut();
  await page.clock.setSystemTime(Date.now() + 29 * DAY_MS);
  await page.reload();
  const lock = new LockPage(page);
  await lock.setPin('2580');
  await mixAndSave(page, 'On day 29');

  await page.clock.setSystemTime(Date.now() + 31 * DAY_MS);
  await server.db
    .updateTable('logins')
    .set({ expiresAt: new Date(0).toISOString() })
    .execute();
  await app.resume();
  await expect(page.getByText('This device has been offline for too long.')).toBeVisible();

  await test.step('the PIN gets the unsent work out, and opens nothing else', async () => {
    await page.getByRole('link', { name: 'Export unsent work' }).click();
    await page.getByRole('button', { name: 'Export unsent work' }).click();
    await lock.enterPin('1111');
    await expect(page.getByRole('alert')).toHaveText('This PIN is not correct.');
    const download = page.waitForEvent('download');
    await lock.enterPin('2580');
    expect(await readFile(await (await download).path(), 'utf8')).toContain('On day 29');
  });
  await page.goto('/user/my-mixtures');
  await expect(page).toHaveURL(/\/auth/);

  network.restore();
  await app.submitLogin(consultant);
  await app.expectSynced();
  expect(await commentsOnServer(server, consultant)).toEqual(['On day 29']);
});

test.describe(() => {
  // A test can set the clock of a page, but not that of a service worker.
  test.use({ serviceWorkers: 'block' });

  test('with clocks a day off either way, the later edit still wins', async ({
    app,
    page,
    server,
    network,
    newDevice,
  }) => {
    const consultant = await server.addAccount();
    await page.clock.setSystemTime(Date.now() + DAY_MS);
    await app.signIn(consultant);
    const wizard = await mixAndSave(page, 'Earlier, dated tomorrow');
    await expect(page.getByText('Formula 1')).toBeVisible();

    const slow = await newDevice({ serviceWorkers: 'block' });
    await slow.page.clock.setSystemTime(Date.now() - DAY_MS);
    await slow.app.signIn(consultant);
    await slow.page.goto('/formula?id=1');
    const slowWizard = new WizardPage(slow.page);
    await slowWizard.comment('Personal cream').fill('Later, dated yesterday');
    await slowWizard.save('Overwrite');
    await expect
      .poll(() => commentsOnServer(server, consultant))
      .toEqual(['Later, dated yesterday']);

    await page.goto('/');
    await app.expectSynced();
    await expect(async () => {
      await page.goto('/formula?id=1');
      expect(await wizard.comment('Personal cream').inputValue()).toBe('Later, dated yesterday');
    }).toPass();
    const requests = [...network.requests, ...slow.network.requests];
    expect(requests.filter((line) => line.includes(refreshLogin.path))).toEqual([]);
  });
});

test('logging out warns of a network that went after the last sync', async ({
  app,
  page,
  consultant: _signedIn,
  network,
}) => {
  await app.expectSynced();
  network.cut();
  await app.logOut();
  await expect(page.getByRole('dialog')).toContainText('Signing in again needs a network.');
});
