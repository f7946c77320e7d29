import { Tour } from '../accessibility/tour';
import { FormulasPage } from '../pages/formulas-page';
import { LockPage } from '../pages/lock-page';
import { SyncPage } from '../pages/sync-page';
import { expect, test } from '../support/fixtures';
import { failingStorage } from './failing-storage';
import { commentsOnServer, mix, mixAndSave } from './steps';

test('a dropped IndexedDB connection is reopened, for writing and for reading', async ({
  app,
  page,
  server,
}) => {
  const cause = await failingStorage(page);
  const consultant = await server.addAccount();
  await app.signIn(consultant);

  const saved = [];
  for (const fault of ['closeConnections', 'loseConnections'] as const) {
    const wizard = await mix(page, fault);
    await cause(fault);
    await wizard.save();
    saved.push(fault);
    await expect.poll(() => commentsOnServer(server, consultant)).toEqual(saved);

    await cause(fault);
    await app.goTo('My formulas');
    await expect(new FormulasPage(page).cards).toHaveCount(saved.length);
  }
});

test('an open list reads again after its connection has closed', async ({ app, page, server }) => {
  const cause = await failingStorage(page);
  const consultant = await server.addAccount();
  await app.signIn(consultant);
  await app.goTo('My formulas');
  await app.expectSynced();
  const otherTab = await page.context().newPage();
  await otherTab.goto('/');

  await cause('closeConnections');
  await mixAndSave(otherTab, 'From another tab');
  await expect(new FormulasPage(page).cards).toHaveCount(1);
});

test('a full disk brings a lasting warning, and the draft outlasts even the idle lock', async ({
  app,
  page,
  server,
}) => {
  await page.clock.install();
  const cause = await failingStorage(page);
  const consultant = await server.addAccount();
  await app.signIn(consultant);
  const lock = new LockPage(page);
  await lock.setPin('2580');
  const wizard = await mix(page, 'Stored');

  await cause('fillDisk');
  await wizard.comment('Personal cream').fill('Only on screen');
  await wizard.button('Save').click();
  await expect(page.getByText('The formula could not be saved.')).toBeVisible();
  await page.clock.fastForward('06:00');
  await lock.enterPin('2580');
  const warning = page.getByText('This device cannot store the consultation');
  await expect(warning).toBeVisible();
  await expect(wizard.comment('Personal cream')).toHaveValue('Only on screen');

  await app.goTo('My formulas');
  await expect(wizard.button('Leave anyway')).toBeVisible();
  await new Tour({ app, server }).check('the warning against leaving');
  await wizard.button('Cancel').click();

  await cause('freeDisk');
  await wizard.save();
  await expect(warning).toBeHidden();
  await expect.poll(() => commentsOnServer(server, consultant)).toEqual(['Only on screen']);
});

test('signing in asks for persistent storage, and the sync screen tells the answer', async ({
  app,
  page,
  server,
}) => {
  await page.addInitScript(() => {
    let requests = 0;
    navigator.storage.persist = async () => ++requests > 1;
  });
  await app.signIn(await server.addAccount());
  await new SyncPage(page).open();
  await expect(page.getByText('The browser may delete your work')).toBeVisible();
  await page.getByRole('button', { name: 'Ask the browser to keep it' }).click();
  await expect(page.getByText('Your work is kept on this device')).toBeVisible();
});
