import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures';
import { nextRelease } from './next-release';
import { commentsOnServer, holdSaves, mix, mixAndSave } from './steps';

const scriptOf = (page: Page) => page.locator('script[type=module]').first();

test('a release in mid-consultation asks first, and the old app goes on working', async ({
  app,
  page,
  consultant,
  server,
  network,
}) => {
  await app.waitUntilReadyForOffline();
  holdSaves(network);
  await mixAndSave(page, 'Queued by the old release');
  const wizard = await mix(page, 'In the middle');

  const release = nextRelease();
  holdSaves(network, release);
  await app.resume();
  await expect(page.getByText('A new version of Mixtura is ready.')).toBeVisible();

  await test.step('another tab takes the update', async () => {
    const other = await page.context().newPage();
    // A file that is asked for just as the old worker stops would start it again.
    await other.goto('/', { waitUntil: 'networkidle' });
    await other.getByRole('button', { name: 'Update' }).click();
    await expect(scriptOf(other)).toHaveAttribute('src', /next-/);
    await other.close();
  });

  await test.step('this one still loads its own PDF code, which the server has dropped', async () => {
    await wizard.generatePdf();
    await expect(scriptOf(page)).not.toHaveAttribute('src', /next-/);
    await wizard.comment('Personal cream').fill('Not saved yet');
  });

  await page.getByRole('button', { name: 'Update' }).click();
  await expect(scriptOf(page)).toHaveAttribute('src', /next-/);
  await expect(wizard.comment('Personal cream')).toHaveValue('Not saved yet');
  await expect(app.syncStatus).toHaveText('2 waiting');
  network.failWith(release);
  await app.resume();
  await app.expectSynced();
  expect(await commentsOnServer(server, consultant)).toEqual([
    'In the middle',
    'Queued by the old release',
  ]);
});

test('an update whose download was cut off is offered after the next try', async ({
  app,
  page,
  consultant: _signedIn,
  network,
}) => {
  await app.waitUntilReadyForOffline();
  // As a tablet that has been open for long.
  await page.clock.install();
  await page.clock.fastForward('02:00');
  const release = nextRelease();
  network.failWith((request) => (request.includes('/next-') ? { status: 503 } : release(request)));
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((failed) => (installing.onstatechange = failed));
  });
  const prompt = page.getByText('A new version of Mixtura is ready.');
  await expect(prompt).toBeHidden();

  network.failWith(release);
  await app.resume();
  await expect(prompt).toBeVisible();
});

test('an upgrade of the store that another tab blocks is shown, and then goes on', async ({
  page,
  context,
}) => {
  const frozen = await context.newPage();
  await frozen.goto('/public/api/health');
  await frozen.evaluate(async () => {
    const opening = indexedDB.open('mixtura-device', 1);
    await new Promise((opened) => (opening.onsuccess = opened));
    Object.assign(window, { connection: opening.result });
  });

  await page.goto('/');
  await expect(page.getByText('which holds up the update')).toBeVisible();
  await frozen.close();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await expect(page.getByText('which holds up the update')).toBeHidden();
});
