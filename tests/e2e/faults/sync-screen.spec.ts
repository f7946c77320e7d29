import { saveFormula } from '@/core/contract/formulas';
import { Tour } from '../accessibility/tour';
import { ClientsPage } from '../pages/clients-page';
import { FormulasPage } from '../pages/formulas-page';
import { SyncPage } from '../pages/sync-page';
import { WizardPage } from '../pages/wizard-page';
import { expect, test } from '../support/fixtures';
import { recordsOf } from '../support/salon-records';
import { tracesOnServer } from '../support/traces';
import { commentsOnServer, holdSaves, mixAndSave, SAVE } from './steps';

test('a pull under an open wizard ends in a conflict, which is announced until the consultant has seen it', async ({
  app,
  page,
  consultant,
  server,
}) => {
  const wizard = await mixAndSave(page, 'As first saved');
  await expect(page.getByText('Formula 1')).toBeVisible();
  await wizard.comment('Personal cream').fill('Mine');

  const elsewhere = await server.apiAs(consultant);
  await elsewhere.call(saveFormula, {
    body: { id: 1, specialMixedProducts: { comment: 'Theirs' } },
  });
  const otherTab = await page.context().newPage();
  const formulas = new FormulasPage(otherTab);
  await formulas.open();
  await expect(formulas.card(1)).toContainText('No products');
  await otherTab.close();
  await expect(wizard.comment('Personal cream')).toHaveValue('Mine');
  await wizard.save('Overwrite');

  const message = page.getByText('A formula that you changed was also changed elsewhere.');
  await expect(message.last()).toBeInViewport();
  const banner = page.getByRole('link', { name: 'See what happened' });
  await page.goto('/');
  await banner.click();
  const { conflicts } = new SyncPage(page);
  await expect(conflicts.getByRole('region', { name: 'Your version' })).toContainText(
    /Formula 2.*Mine/,
  );
  await expect(conflicts.getByRole('region', { name: 'The other version' })).toContainText(
    /Formula 1.*Theirs/,
  );
  expect(await commentsOnServer(server, consultant)).toEqual(['Mine', 'Theirs']);

  await conflicts.getByRole('button', { name: 'Got it' }).click();
  await expect(conflicts).toHaveCount(0);
  await app.goTo('Home');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Welcome');
  await expect(banner).toBeHidden();
});

test('one formula given to two clients names both, and both can be kept', async ({
  app,
  page,
  server,
  network,
}) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const clientUuid = await records.addClient({ name: 'Bea Elsewhere' });
  const cream = { 'Soothing barrier base': 30 };
  const formula = await records.addFormula(null, { on: '2025-03-02', cream });
  await app.signIn(consultant);
  await app.expectSynced();
  holdSaves(network);
  await page.goto('/formula?id=1');
  const wizard = new WizardPage(page);
  await wizard.addClient('Ada Here', 'Pregnancy');
  await wizard.save('Overwrite');
  const sync = new SyncPage(page);
  await sync.open();
  await expect(sync.waiting).toContainText('For Ada Here');

  const elsewhere = await server.apiAs(consultant);
  await elsewhere.call(saveFormula, { body: { ...formula, modifiedDate: undefined, clientUuid } });
  network.restore();
  await sync.syncNow();
  await expect(sync.conflicts).toContainText(
    /for different clients.*What differs:Client.*For Ada Here.*For Bea Elsewhere/,
  );
  await new Tour({ app, server }).check('a conflict over the client');
  await sync.conflicts.getByRole('button', { name: 'Keep both' }).click();
  await expect(sync.conflicts).toHaveCount(0);
  await expect.poll(() => tracesOnServer(server, /isSettled/)).toContain('records');
});

test('a delete that an edit overrules is reported', async ({ app, page, server, network }) => {
  const consultant = await server.addAccount();
  const elsewhere = await server.apiAs(consultant);
  await elsewhere.call(saveFormula, { body: {} });
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();
  await elsewhere.call(saveFormula, { body: { id: 1, washComment: 'Still needed' } });
  await app.goTo('My formulas');
  const formulas = new FormulasPage(page);
  await formulas.delete(formulas.card(1));
  await expect(app.syncStatus).toHaveText('1 waiting');

  network.restore();
  await app.resume();
  await page.getByRole('link', { name: 'See what happened' }).click();
  await expect(new SyncPage(page).conflicts).toContainText(/so it was kept.*Still needed/);
});

test('a refused formula says why, holds up no other, and can be retried or discarded', async ({
  app,
  page,
  consultant,
  server,
  network,
}) => {
  const fault = { translationKey: 'ERROR_UNKNOWN_PRODUCT', param: '77' };
  const body = JSON.stringify({ code: 'INVALID', errorDataList: [fault] });
  let refusals = 2;
  network.failWith((request) =>
    request === SAVE && refusals-- > 0 ? { status: 400, body } : undefined,
  );
  for (const comment of ['Retried', 'Discarded', 'Accepted']) await mixAndSave(page, comment);
  await expect(page.getByText('Formula 1', { exact: true })).toBeVisible();
  await expect(app.syncStatus).toHaveText('2 need attention');

  const sync = new SyncPage(page);
  await sync.open();
  await expect(sync.refused.first()).toContainText('There is no product with the number 77.');
  await sync.syncNow();
  await expect(page.getByText('2 changes were not accepted')).toBeVisible();
  await sync.refused.last().getByRole('button', { name: 'Discard' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(sync.refused).toHaveCount(1);
  await sync.refused.getByRole('button', { name: 'Try again' }).click();
  await app.expectSynced();
  expect(await commentsOnServer(server, consultant)).toEqual(['Accepted', 'Retried']);
});

test('unsent work moves to another tablet in a file, and arrives once', async ({
  app,
  page,
  consultant,
  server,
  network,
  newDevice,
}) => {
  holdSaves(network);
  await mixAndSave(page, 'First');
  const wizard = new WizardPage(page);
  await wizard.comment('Personal cream').fill('Carried over');
  await wizard.save('Overwrite');
  const sync = new SyncPage(page);
  await sync.open();
  await expect(sync.waiting).toContainText(/New.*2 changes, waiting since.*Soothing barrier base/);
  await expect(page.getByText('The server is out of reach')).toBeVisible();
  await expect(
    page.getByRole('heading', { name: 'Ready for offline use', exact: true }),
  ).toBeVisible();
  const file = await sync.exportFile();

  const other = await newDevice();
  const otherSync = new SyncPage(other.page);
  await other.app.signIn(await server.addAccount());
  await otherSync.open();
  await otherSync.importFile(file);
  await expect(other.page.getByRole('alert')).toContainText('belongs to another account');
  await other.app.logOut();
  await other.app.submitLogin(consultant);
  await otherSync.open();
  await otherSync.importFile(file);
  await expect(other.page.getByText('2 changes were imported.')).toBeVisible();
  await expect.poll(() => commentsOnServer(server, consultant)).toEqual(['Carried over']);

  network.restore();
  await sync.syncNow();
  await app.expectSynced();
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
  expect(await commentsOnServer(server, consultant)).toEqual(['Carried over']);
});

test('a card is new until the server has it, however often it is edited', async ({
  app,
  page,
  server,
  network,
}) => {
  const consultant = await server.addAccount();
  await (await recordsOf(server, consultant)).addClient({ name: 'Ada' });
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();
  const [clients, sync] = [new ClientsPage(page), new SyncPage(page)];
  await clients.open();
  await clients.openClient('Ada');
  await clients.edit({ notes: 'Evenings' });
  await clients.open();
  await clients.button('New client').click();
  await clients.form.save({ name: 'Bea' });
  await clients.edit({ notes: 'Mornings' });
  await sync.open();
  await expect(sync.waiting).toHaveText([/^AdaChanged/, /^BeaNew/]);
});
