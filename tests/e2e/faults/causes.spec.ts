import { deleteConsultant } from '@/core/contract/consultants';
import { getEvaluationData } from '@/core/contract/evaluations';
import { Tour } from '../accessibility/tour';
import { ClientsPage } from '../pages/clients-page';
import { SyncPage } from '../pages/sync-page';
import { expect, test } from '../support/fixtures';
import { recordsOf } from '../support/salon-records';
import { tracesOnDevice } from '../support/traces';
import { failingStorage } from './failing-storage';
import { commentsOnServer, holdSaves, mixAndSave } from './steps';

const PROXY_REFUSAL = {
  status: 413,
  headers: { 'Content-Type': 'text/html' },
  body: '<h1>No</h1>',
};

test('a stuck client holds up only what names it, and a new caution still arrives', async ({
  app,
  page,
  consultant,
  server,
  network,
}) => {
  const tour = new Tour({ app, server });
  const [clients, sync] = [new ClientsPage(page), new SyncPage(page)];
  network.failWith((request) =>
    request === 'POST /secured/api/clients' ? PROXY_REFUSAL : undefined,
  );
  await app.goTo('Clients');
  await clients.button('New client').click();
  await clients.form.consent.fill('2025-03-02');
  await clients.form.save({ name: 'Ada Stuck' });
  await clients.edit({ notes: 'Held up' });
  await mixAndSave(page, 'Not held up');
  const elsewhere = await recordsOf(server, consultant);
  await elsewhere.addClient({ name: 'Bea Elsewhere', cautions: ['Pregnancy'] });

  await sync.open();
  await sync.syncNow();
  await expect(sync.refused).toContainText(/Ada Stuck.*the server fails.*still being tried/);
  await expect(sync.waiting).toContainText(/Ada Stuck.*waits for a stuck change/);
  await expect(app.header).toContainText(/1 needs attention.*Server fault/);
  expect(await commentsOnServer(server, consultant)).toEqual(['Not held up']);
  await tour.check('stuck work');
  const download = page.waitForEvent('download');
  await tour.press('Export');
  expect((await download).suggestedFilename()).toMatch(/^mixtura-unsent/);
  await tour.press('Discard');
  await expect(tour.dialogs).toContainText('If it did reach the server');
  await tour.press('Cancel');

  await app.goTo('Clients');
  await clients.openClient('Bea Elsewhere');
  await expect(clients.details).toContainText('Pregnancy');
  network.restore();
  await app.resume();
  await app.expectSynced();
});

test('a catalogue that keeps failing shows, though the records get through', async ({
  app,
  consultant: _signedIn,
  network,
}) => {
  await app.waitUntilReadyForOffline();
  network.failWith((request) => (request.includes(getEvaluationData.path) ? 'drop' : undefined));
  await app.resume();
  await expect(app.syncStatus).toContainText('Offline');
  network.restore();
  await app.resume();
  await app.expectSynced();
});

test('a full tablet says so, and is not ready for offline use', async ({ app, page, server }) => {
  const cause = await failingStorage(page);
  await app.signIn(await server.addAccount());
  await app.waitUntilReadyForOffline();
  const tour = new Tour({ app, server });
  const [clients, sync] = [new ClientsPage(page), new SyncPage(page)];
  const warning = tour.main.getByRole('alert').filter({ hasText: 'This tablet is full' });
  await app.goTo('Clients');
  await clients.button('New client').click();
  await clients.form.fill({ name: 'Ada' });
  await clients.form.consent.fill('2025-03-02');
  await cause('fillDisk');
  await tour.press('Save');
  await expect(page.getByText('This tablet is full')).toHaveCount(2);
  await tour.check('a save on a full tablet');
  await tour.press('Cancel');

  await sync.open();
  await sync.syncNow();
  await expect(app.syncStatus).toHaveText('Tablet full');
  await expect(warning).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Not ready for offline use' })).toBeVisible();
  await tour.check('a full tablet');

  await cause('freeDisk');
  await sync.syncNow();
  await app.expectSynced();
  await expect(warning).toBeHidden();
});

test('a feed that this release cannot read asks for an update, and an ended login for the password', async ({
  app,
  page,
  server,
}) => {
  await app.signIn(await server.addAccount());
  await app.waitUntilReadyForOffline();
  const tour = new Tour({ app, server });
  const sync = new SyncPage(page);
  await sync.open();
  await page.route('**/secured/api/changes*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { laterFormat: true } });
  });
  await sync.syncNow();
  await expect(app.syncStatus).toHaveText('Update needed');
  await tour.press('Look for the update');
  await expect(page.getByText('The server offers no newer version yet.')).toBeVisible();
  await tour.check('an update is needed');

  await page.unrouteAll();
  await server.db.deleteFrom('logins').execute();
  await tour.press('Sync now');
  await expect(page.getByText('Please sign in again.')).toBeVisible();
  expect(await page.getByText('The sync is complete.').count()).toBe(0);
});

test('a deleted account says what happened, and can be removed with all its data', async ({
  app,
  page,
  server,
  network,
}) => {
  const consultant = await server.addAccount();
  await (await recordsOf(server, consultant)).addClient({ name: 'Bea Synced' });
  await app.signIn(consultant);
  await app.expectSynced();
  holdSaves(network);
  await mixAndSave(page, 'Never sent');
  const admin = await server.apiAs(server.admin);
  await admin.call(deleteConsultant, { query: { id: consultant.id } });
  network.restore();
  await app.resume();

  const tour = new Tour({ app, server });
  await tour.expectHeading('This account has been deleted');
  await expect(tour.main).toContainText('1 change or draft never reached the server.');
  expect(await tracesOnDevice(page, /Bea Synced/)).toEqual([]);
  await tour.check('a deleted account');
  await tour.dialog('Remove from this device');
  await tour.press('Remove from this device');
  await tour.press('Remove everything');
  await tour.expectHeading('Sign in');
  expect(await tracesOnDevice(page, new RegExp(`Never sent|${consultant.email}`))).toEqual([]);
});
