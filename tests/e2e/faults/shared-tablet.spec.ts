import { FormulasPage } from '../pages/formulas-page';
import { LockPage } from '../pages/lock-page';
import { expect, test } from '../support/fixtures';
import { commentsOnServer, holdSaves, mix, mixAndSave } from './steps';

test('the tablet changes hands offline, and each formula goes under its own login', async ({
  app,
  page,
  consultant: anna,
  server,
  network,
}) => {
  const beata = await server.addAccount();
  const lock = new LockPage(page);
  await lock.setPin('2580');
  await lock.lock();
  await page.getByRole('link', { name: 'Add another account' }).click();
  await app.submitLogin(beata);
  await app.expectSynced();
  await app.waitUntilReadyForOffline();
  network.cut();

  await mixAndSave(page, 'By Beata');
  await lock.lock();
  await lock.choose(anna);
  await lock.enterPin('1111');
  await expect(page.getByRole('alert')).toHaveText('This PIN is not correct.');
  await lock.enterPin('2580');
  await expect(page).toHaveURL('/');
  await app.goTo('My formulas');
  await expect(page.getByText('No formulas yet')).toBeVisible();
  await mixAndSave(page, 'By Anna');

  await test.step('after a logout, the one who is left needs no network either', async () => {
    await app.logOut();
    await page.getByRole('dialog').getByRole('button', { name: 'Log out' }).click();
    await app.header.getByRole('link', { name: 'Switch user' }).click();
    await lock.choose(beata);
    await expect(app.syncStatus).toHaveText('1 waiting');
  });

  network.restore();
  await app.signIn(anna);
  await expect.poll(() => commentsOnServer(server, beata)).toEqual(['By Beata']);
  await expect.poll(() => commentsOnServer(server, anna)).toEqual(['By Anna']);
});

test('an idle screen locks, shows no record, and keeps the consultation', async ({
  app,
  page,
  server,
}) => {
  await page.clock.install();
  const consultant = await server.addAccount();
  await app.signIn(consultant);
  const lock = new LockPage(page);
  await lock.setPin('2580');
  const wizard = await mix(page, 'Private');
  await wizard.button('Generate PDF').click();

  await test.step('it comes back as the consultant left it, with its dialog', async () => {
    await page.clock.fastForward('06:00');
    await expect(lock.heading).toBeVisible();
    expect(await page.locator('body').innerText()).not.toMatch(/Soothing|Private|Menu/);
    await expect(page).toHaveTitle(/Who is working/);
    await lock.enterPin('2580');
    await wizard.dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(wizard.comment('Personal cream')).toHaveValue('Private');
  });

  await test.step('a reload lifts neither the lock nor the wait after wrong tries', async () => {
    await page.clock.fastForward('06:00');
    await page.reload();
    for (let tries = 0; tries < 5; tries++) await lock.enterPin('1111');
    await expect(page.getByRole('alert')).toContainText('Too many wrong PINs');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('Too many wrong PINs');
    expect(await page.content()).not.toMatch(/Soothing|Private/);
  });

  await page.getByRole('link', { name: 'Use my password instead' }).click();
  await app.submitLogin(consultant);
  await expect(wizard.comment('Personal cream')).toHaveValue('Private');
});

test('after a logout, unsent work waits for its owner and the next user sees none of it', async ({
  app,
  page,
  consultant: anna,
  server,
  network,
}) => {
  await mixAndSave(page, 'Synced');
  await expect(page.getByText('Formula 1')).toBeVisible();
  holdSaves(network);
  await mixAndSave(page, 'Unsent');
  await app.logOut();
  const warning = page.getByRole('dialog');
  await expect(warning).toContainText(/1 change has not reached.*needs a network/);
  await warning.getByRole('button', { name: 'Log out' }).click();
  await expect(page).toHaveURL('/auth');

  network.restore();
  const beata = await server.addAccount();
  await app.signIn(beata);
  await app.goTo('My formulas');
  await expect(page.getByText('No formulas yet')).toBeVisible();
  expect(await commentsOnServer(server, beata)).toEqual([]);
  expect(await commentsOnServer(server, anna)).toEqual(['Synced']);

  await app.logOut();
  await expect(page).toHaveURL('/auth');
  await app.signIn(anna);
  await app.goTo('My formulas');
  await expect(new FormulasPage(page).cards).toHaveCount(2);
  expect(await commentsOnServer(server, anna)).toEqual(['Synced', 'Unsent']);
});

test('whoever forgot a PIN is not told of a colleague’s login', async ({
  app,
  page,
  consultant: anna,
  server,
}) => {
  const beata = await server.addAccount();
  const lock = new LockPage(page);
  await lock.setPin('2580');
  await lock.lock();
  await page.getByRole('link', { name: 'Add another account' }).click();
  await app.submitLogin(beata);
  await app.expectSynced();
  await lock.lock();
  await lock.choose(anna);
  await page.getByText('Use my password instead').click();
  await expect(page.getByRole('textbox', { name: 'E-mail' })).toHaveValue(anna.email);
  await expect(page.getByRole('main')).not.toContainText(beata.email);
  await app.submitLogin(anna);
  await app.expectSynced();
});
