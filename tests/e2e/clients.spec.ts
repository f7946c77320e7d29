import { joinSalon } from '@/core/contract/salons';
import { ClientsPage } from './pages/clients-page';
import { FormulasPage } from './pages/formulas-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import type { Installation } from './support/installation';
import { recordsOf } from './support/salon-records';
import { tracesOnDevice, tracesOnServer } from './support/traces';

const NAME = 'Żaneta Przykładowa';
const BASE = 'Soothing barrier base';

async function salonOfTwo(server: Installation) {
  const [consultant, colleague] = [await server.addAccount(), await server.addAccount()];
  const admin = await server.apiAs(server.admin);
  await admin.call(joinSalon, { body: { accountIds: [consultant.id, colleague.id] } });
  return { consultant, colleague };
}

test('a client is created, edited and found offline', async ({ app, page, server, network }) => {
  await app.signIn(await server.addAccount());
  await app.waitUntilReadyForOffline();
  network.cut();
  const clients = new ClientsPage(page);
  const { form, details } = clients;
  await app.goTo('Clients');
  await expect(page.getByText('No clients yet')).toBeVisible();

  await clients.button('New client').click();
  await form.fill({
    name: NAME,
    language: 'Polish (Poland)',
    cautions: ['Pregnancy'],
    avoids: ['Green tea extract'],
  });
  await form.consent.fill('2999-01-01');
  await form.button('Save').click();
  await expect(form.consent).toHaveAccessibleDescription(/cannot be in the future/);
  await form.consent.fill('2025-03-02');
  await form.save();
  await expect(details).toContainText(/Pregnancy.*Green tea extract.*Polish/);
  await expect(page.getByText('On paper: 2 March 2025')).toBeVisible();
  await expect(page).toHaveTitle('Client · Mixtura');

  await clients.button('Edit').click();
  await form.caution('Pregnancy').uncheck();
  await form.button('Stop avoiding Green tea extract').click();
  await form.save({ cautions: ['Breastfeeding'], notes: 'Prefers light textures' });
  await page.reload();
  await expect(details).toContainText(/Breastfeeding.*Prefers light textures.*Polish/);
  await expect(details).not.toContainText(/Pregnancy|Green tea/);

  await app.goTo('Clients');
  await clients.search('nobody');
  await expect(page.getByText('Nothing matches your search')).toBeVisible();
  await clients.search('PRZYKLAD zan');
  // The list keeps the client's cautions from whoever else is watching the screen.
  await expect(clients.rows).toHaveText([/Żaneta Przykładowa\s*Waiting[\w ]*$/]);

  network.restore();
  await app.resume();
  await app.expectSynced();
  expect(await tracesOnServer(server, /light textures/)).toEqual(['clients']);
});

test('a client’s visits are compared and exported offline', async ({
  app,
  page,
  server,
  network,
}) => {
  const { consultant, colleague } = await salonOfTwo(server);
  const [own, others] = [await recordsOf(server, consultant), await recordsOf(server, colleague)];
  const her = await others.addClient({ name: NAME, cautions: ['Pregnancy'] });
  await others.addFormula(her, {
    on: '2025-03-02',
    conditions: { 'Dry skin': 'HIGH' },
    cream: { [BASE]: 44, 'Panthenol 40%': 1 },
  });
  await own.addFormula(her, {
    on: '2025-04-06',
    conditions: { 'Dry skin': 'LOW' },
    cream: { [BASE]: 44, 'Panthenol 40%': 2, 'Ceramide complex': 4 },
  });
  const latest = { on: '2025-05-04', cream: { [BASE]: 44, 'Ceramide complex': 4 } };
  await own.addBatch(await own.addFormula(her, latest));
  await own.addFormula(await own.addClient({ name: 'Another client' }), latest);
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();

  const formulas = new FormulasPage(page);
  await formulas.open();
  await expect(formulas.cards).toHaveCount(3);
  await formulas.search('zaneta');
  await expect(formulas.cards).toHaveCount(2);
  await expect(page).toHaveURL('/user/my-mixtures');
  const heading = formulas.cards.first().getByRole('heading').getByRole('link', { name: NAME });
  await heading.click();
  await expect(page.getByRole('heading', { level: 1, name: NAME })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('zaneta');
  await expect(formulas.cards).toHaveCount(2);
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain('zaneta');
  await heading.click();

  const clients = new ClientsPage(page);
  await expect(clients.visits).toHaveText([/^4 May/, /^6 April/, /^2 March.*By a colleague/]);
  await expect(
    clients.visits
      .nth(1)
      .getByRole('listitem')
      .filter({ hasText: /Added|→/ }),
  ).toHaveText([
    'Changed Dry skin High → Low',
    'Added Ceramide complex 4.0 ml (8%)',
    'Changed Soothing barrier base 44.0 ml (97.8%) → 44.0 ml (88%)',
    'Changed Panthenol 40% 1.0 ml (2.2%) → 2.0 ml (4%)',
  ]);

  await clients.button('Compare visits').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toHaveText([
    'Dropped Dry skin',
    'Added Ceramide complex 4.0 ml (8.3%)',
    'Changed Soothing barrier base 44.0 ml (97.8%) → 44.0 ml (91.7%)',
    'Dropped Panthenol 40%',
  ]);
  await dialog.getByLabel('From').selectOption({ index: 0 });
  await expect(dialog).toContainText('Nothing changed.');
  await clients.button('Close').click();

  const file = await clients.export();
  expect(file.client.name).toBe(NAME);
  expect(file.formulas).toHaveLength(3);
  expect(file.batches).toHaveLength(1);
  expect(Object.values(file.names.cautions)).toEqual(['Pregnancy']);

  await page.getByRole('link', { name: /^Jar 250504-/ }).click();
  await expect(page.getByRole('heading', { name: /^Jar 250504-/ })).toBeVisible();
  await page.goBack();
  const wizard = new WizardPage(page);
  await clients.visits.last().getByRole('link', { name: 'Open' }).click();
  await wizard.expectStage('Summary');
  await expect(page.getByText('By a colleague')).toBeVisible();
  await page.goBack();
  await clients.visits.last().getByRole('link', { name: 'Repeat this formula' }).click();
  await wizard.expectStage('Summary');
  await expect(wizard.section('Personal cream')).toContainText('Panthenol 40%');
  await expect(wizard.section('Client')).toContainText(NAME);
});

test('erasure leaves no trace of the client on the server or on either device', async ({
  app,
  page,
  server,
  newDevice,
}) => {
  const { consultant, colleague } = await salonOfTwo(server);
  const records = await recordsOf(server, colleague);
  const her = await records.addClient({ name: NAME, contact: 'her@example.org' });
  await records.addClient({ name: 'Another client' });
  await records.addBatch(
    await records.addFormula(her, { on: '2025-03-02', cream: { [BASE]: 44 } }),
  );
  const trace = /Przyk[lł]adowa|her@example\.org|Written offline/i;

  // The colleague goes on working with the client, on a tablet that is offline.
  const other = await newDevice();
  await other.app.signIn(colleague);
  await other.app.waitUntilReadyForOffline();
  other.network.cut();
  const theirClients = new ClientsPage(other.page);
  await theirClients.open();
  await theirClients.openClient(NAME);
  await theirClients.edit({ notes: 'Written offline' });
  await other.page.getByRole('link', { name: 'New consultation' }).click();
  await new WizardPage(other.page).choose('Dry skin');
  await other.app.goTo('Home');
  const drafts = other.page.getByRole('region', { name: 'Unfinished consultations' });
  await expect(drafts).toContainText(NAME);
  await expect(drafts).not.toContainText('Dry skin');

  await app.signIn(consultant);
  const clients = new ClientsPage(page);
  await app.goTo('Clients');
  await expect(clients.rows.last()).toContainText('Last visit 2 March 2025');
  await clients.openClient(NAME);
  expect(await tracesOnServer(server, trace)).toEqual(['clients']);
  expect(await tracesOnDevice(page, trace)).toEqual(['listRows', 'records']);
  expect(await tracesOnDevice(other.page, trace)).toEqual(['listRows', 'outbox', 'records']);

  await clients.button('Erase').click();
  await expect(page.getByRole('dialog')).toContainText(/1 formula,.*the record of 1 jar,/);
  await clients.button('Erase for good').click();
  await expect(clients.rows).toHaveText([/Another client/]);
  await expect.poll(() => tracesOnServer(server, trace)).toEqual([]);

  other.network.restore();
  await other.app.resume();
  await expect(drafts).toBeHidden();
  await other.app.expectSynced();
  expect(await tracesOnServer(server, trace)).toEqual([]);
  for (const device of [page, other.page]) {
    expect(await tracesOnDevice(device, trace)).toEqual([]);
    expect(await tracesOnDevice(device, new RegExp(her))).toEqual(['erasures']);
  }
  await other.page.goto(`/clients/${her}`);
  await expect(other.page.getByText('This client has been erased')).toBeVisible();
});
