import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { readPdfText } from '../support/pdf';
import { ClientsPage } from './pages/clients-page';
import { LockPage } from './pages/lock-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';
import { tracesOnServer } from './support/traces';

const NAME = 'Żaneta Przykładowa';

async function pdfTextFrom(page: Page, button: Locator) {
  const downloading = page.waitForEvent('download');
  await button.click();
  const pdf = await readFile(await (await downloading).path());
  return (await readPdfText(new Uint8Array(pdf))).replace(/\s+/g, ' ');
}

async function drawSignature(page: Page) {
  const pad = page.locator('canvas');
  await pad.hover({ position: { x: 60, y: 120 } });
  await page.mouse.down();
  for (const x of [120, 180, 240]) await pad.hover({ position: { x, y: x % 140 } });
  await page.mouse.up();
}

test('a client signs offline, in their language, with no way to other records', async ({
  app,
  page,
  context,
  server,
  network,
}) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const details = { name: NAME, language: 'de_DE', notes: 'Haggles', consentDate: null };
  const uuid = await records.addClient({ ...details, cautions: ['Nut allergy', 'Pregnancy'] });
  const visit = {
    on: '2025-03-02',
    conditions: { 'Dry skin': 'HIGH' },
    cream: { 'Soothing barrier base': 44 },
  };
  await records.addBatch(await records.addFormula(uuid, visit));
  await records.addClient({ name: 'Somebody else' });
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  const lock = new LockPage(page);
  await lock.setPin('2468');
  network.cut();

  const clients = new ClientsPage(page);
  const otherTab = await context.newPage();
  await new ClientsPage(otherTab).open();
  await app.goTo('Clients');
  await clients.openClient(NAME);
  await expect(page.getByText('This card is waiting for consent')).toBeVisible();
  await clients.button('Hand the tablet over').click();

  async function expectOnlyTheForm(tab: Page) {
    await expect(tab.getByRole('heading', { name: 'Willkommen', exact: true })).toBeVisible();
    await expect(tab.getByRole('link')).toHaveCount(0);
    expect(await tab.locator('body').innerText()).not.toMatch(/Haggles|Somebody else/);
  }
  await expectOnlyTheForm(page);
  await expectOnlyTheForm(otherTab);
  await otherTab.close();
  for (const attempt of [() => page.goBack(), () => page.reload(), () => page.goto('/auth')]) {
    await attempt();
    await expectOnlyTheForm(page);
  }

  await page.getByLabel('Telefon').fill('+48 600-100-200');
  await page.getByLabel('E-Mail').fill('zaneta');
  await clients.button('Bestätigen und abschließen').click();
  await expect(page.getByText('Bitte wählen Sie Ja oder Nein.')).toHaveCount(3);
  await expect(page.getByText('Bitte unterschreiben Sie hier.')).toBeVisible();
  await expect(page.getByLabel('E-Mail')).toHaveAccessibleDescription(/name@example.com/);
  await page.getByLabel('E-Mail').fill('zaneta@example.org');
  await page.getByLabel('Geburtsdatum').fill('1990-05-17');
  for (const [choice, answer] of [
    [/Gesundheit/, 'Ja'],
    [/Fotos/, 'Nein'],
    [/Statistiken/, 'Ja'],
  ]) {
    await page.getByRole('radiogroup', { name: choice }).getByLabel(answer).check();
  }
  await page.getByLabel('Schwangerschaft').uncheck();
  await page.getByLabel('Nussallergie').uncheck();
  await page.getByLabel('Stillzeit').check();
  await page.getByLabel('Medikamente', { exact: true }).fill('Warfarin\n\nVitamin D ');
  await drawSignature(page);
  await clients.button('Bestätigen und abschließen').click();
  await expect(page.getByRole('heading', { name: 'Vielen Dank' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Vielen Dank' })).toBeVisible();

  await clients.button('For the consultant').click();
  await lock.enterPin('1111');
  await expect(page.getByText('This PIN is not correct.')).toBeVisible();
  await lock.enterPin('2468');
  await page.getByLabel('Remove “Pregnancy”').check();
  await clients.button('Back to the app').click();
  await expect(clients.details).toContainText(
    /Breastfeeding.*Nut allergy.*Vitamin D\s+Warfarin.*Haggles.*17 May 1990/s,
  );
  await expect(clients.details).not.toContainText('Pregnancy');
  const choices = page.getByRole('list', { name: 'Consent' }).getByRole('listitem');
  await expect(choices).toHaveText([/Agreed/, /Declined/, /Agreed/]);

  const signed = await pdfTextFrom(page, page.getByRole('button', { name: /^Print: Signed/ }));
  expect(signed).toMatch(/Żaneta.*Dies ist eine Vorlage.*Nein Der Salon darf Fotos.*Unterschrift/);
  expect(signed).not.toContain('Haggles');
  expect(await pdfTextFrom(page, clients.button('Readable PDF'))).toMatch(
    /zaneta@example.org.*Nussallergie.*Warfarin.*Unterschrieben am.*Rezepturen.*44,0 ml.*Tiegel 250302/,
  );

  await app.goTo('Clients');
  await clients.search('600100200');
  await expect(clients.rows).toHaveText([/Żaneta/]);
  network.restore();
  await app.resume();
  await app.expectSynced();
  expect(await tracesOnServer(server, /drawn.*\d+,\d+ \d+,\d+/)).toContain('records');
});

test('a later visit asks for consent and about cautions that pass, until consent is withdrawn', async ({
  app,
  page,
  server,
}) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const uuid = await records.addClient({ name: NAME, consentDate: null, cautions: ['Pregnancy'] });
  await app.signIn(consultant);
  const [wizard, clients] = [new WizardPage(page), new ClientsPage(page)];
  await wizard.startNew();
  await wizard.choose('Dry skin');
  await wizard.button('Choose client').click();
  await wizard.dialog.getByRole('button', { name: NAME }).click();

  const question = page.getByRole('group', { name: /Which apply today/ });
  await question.getByLabel('Pregnancy').uncheck();
  await question.getByLabel('Breastfeeding').check();
  await clients.button('Confirm for today').click();
  await expect(question).toBeHidden();
  await expect(wizard.section('Client')).toContainText('Breastfeeding');
  await expect(wizard.section('Client')).not.toContainText('Pregnancy');

  await clients.button('Hand the tablet over').click();
  await expect(page.getByRole('radiogroup', { name: /may/ })).toHaveCount(3);
  for (const yes of await page.getByRole('radiogroup', { name: /may/ }).getByLabel('Yes').all())
    await yes.check();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('es_ES');
  await clients.button('Prefiero escribir mi nombre').press('Enter');
  await page.keyboard.type(`${NAME}\n`);
  await expect(page.getByRole('heading', { name: 'Gracias' })).toBeVisible();
  await clients.button('For the consultant').click();
  await clients.button('I am the consultant').click();
  await expect(wizard.card('Dry skin')).toBeChecked();
  await expect(page.getByText('This card is waiting for consent')).toBeHidden();

  await page.goto(`/clients/${uuid}`);
  await expect(clients.details).toContainText('Spanish');
  await clients.button('Withdraw: Health data').click();
  await clients.button('Withdraw').click();
  await expect(page.getByRole('dialog', { name: `Erase ${NAME}?` })).toBeVisible();
  await clients.button('Cancel').click();
  await expect(page.getByText('does not agree that the salon keeps health data')).toBeVisible();
  await expect(
    page.getByRole('button', { name: /^Print: Health data · Withdrawal/ }),
  ).toBeVisible();
  await clients.button('Edit').click();
  await expect(clients.form.dialog).toContainText('no cautions, medication or notes');
  await clients.form.button('Save').click();
  await expect(clients.form.dialog).toBeHidden();
  await expect(clients.details).toContainText('Breastfeeding');
});
