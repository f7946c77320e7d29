import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readPdfText } from '../support/pdf';
import { Tour } from './accessibility/tour';
import { ClientsPage } from './pages/clients-page';
import { MixingPage } from './pages/mixing-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

const NAME = 'Zofia Example';
const NOTE = 'Sleeps badly since the move';
const FOUR_WEEKS = 28 * 86_400_000;

const timelineOf = (page: Page) => page.getByRole('region', { name: 'Timeline' });
const headingsOf = (page: Page) => timelineOf(page).getByRole('heading', { level: 3 });

test('a first visit and a return go offline, and a second tablet shows the same timeline', async ({
  app,
  page,
  server,
  network,
  newDevice,
}) => {
  const consultant = await server.addAccount();
  const uuid = await (
    await recordsOf(server, consultant)
  ).addClient({ name: NAME, consentDate: null });
  await page.clock.setSystemTime(Date.now() - FOUR_WEEKS);
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();
  const [wizard, bench, clients] = [
    new WizardPage(page),
    new MixingPage(page),
    new ClientsPage(page),
  ];
  const tour = new Tour({ app, server });
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const rate = (name: string, severity: string) =>
    page
      .getByRole('radiogroup', { name: `Severity: ${name}` })
      .getByLabel(severity)
      .check();
  async function mix() {
    await expect(bench.steps.first()).toBeVisible();
    for (const step of await bench.steps.all()) {
      await step.click();
      await expect(step).toBeChecked();
    }
    await bench.print('Finish and print the label');
  }
  async function saveDialog() {
    await wizard.dialog.getByRole('button', { name: 'Save' }).click();
    await expect(wizard.dialog).toBeHidden();
  }

  await test.step('the intake and a photo', async () => {
    await page.goto(`/clients/${uuid}`);
    await clients.button('Hand the tablet over').click();
    await page.getByLabel('Phone').fill('+48 600-100-200');
    await page.getByLabel('E-mail').fill('zofia@example.org');
    for (const yes of await page.getByRole('radiogroup', { name: /may/ }).getByLabel('Yes').all())
      await yes.check();
    await page.getByRole('button', { name: /type my name/i }).press('Enter');
    await page.keyboard.type(`${NAME}\n`);
    await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
    await clients.button('For the consultant').click();
    await clients.button('I am the consultant').click();
    await clients.button('Add a photo').click();
    await wizard.dialog.locator('input[type=file]').setInputFiles('tests/fixtures/logo.jpg');
    await saveDialog();
  });

  await test.step('a rated consultation and its jar', async () => {
    await link('New consultation').click();
    await wizard.choose('Dry skin', 'Oily skin');
    await wizard.button('Propose a formula').click();
    await wizard.button('Rate the severity').click();
    await rate('Dry skin', 'Marked');
    await rate('Oily skin', 'Moderate');
    await saveDialog();
    await wizard.button('Save and mix').click();
    await mix();
  });

  await test.step('four weeks on, the client is due', async () => {
    await page.clock.setSystemTime(Date.now());
    await page.goto('/');
    const due = wizard.section('Due this week');
    await expect(due).toContainText('Review on');
    await expect(due).not.toContainText(/skin/i);
    await expect(link('Call')).toHaveAttribute('href', 'tel:+48600100200');
    await expect(link('Write')).toHaveAttribute('href', 'mailto:zofia@example.org');
    await tour.check('who is due');
    await clients.button('Later').click();
    await expect(link(NAME)).toBeHidden();
    await clients.button('Undo').click();
    await link(NAME).click();
  });

  await test.step('the follow-up', async () => {
    await clients.button('Follow-up').click();
    await rate('Dry skin', 'Slight');
    await rate('Oily skin', 'Moderate');
    await page.getByLabel('Most days').check();
    await page.getByLabel('Private note').fill(NOTE);
    await tour.check('a follow-up');
    await saveDialog();
    await expect(page.getByRole('img', { name: /^Dry skin.*Marked.*Slight$/ })).toBeVisible();
  });

  await test.step('the next formula starts from the last, and its sheet lacks the note', async () => {
    await link('Next formula').click();
    const lines = wizard.section('Since the last cream').getByRole('listitem');
    await expect(lines).toHaveText([/Marked → Slight\. Kept/, /Moderate → Moderate\. No better/]);
    await tour.check('the next formula');
    await lines.getByRole('button').click();
    await expect(lines.last()).toContainText('New for it this time');
    const sheet = await readPdfText(await readFile(await (await wizard.generatePdf()).path()));
    expect(sheet).toContain(NAME);
    expect(sheet).not.toContain('Sleeps');
  });

  await test.step('a reaction to the second jar leads to a formula without what was new', async () => {
    await page.goto(`/clients/${uuid}`);
    await link('Mix').first().click();
    await mix();
    await page.goto(`/clients/${uuid}`);
    await clients.button('Record a reaction').click();
    await wizard.dialog.getByLabel('Redness').check();
    await wizard.dialog.getByRole('radio', { name: 'Severe' }).check();
    await clients.button('Save').click();
    await expect(page.getByRole('list', { name: 'New in this jar' })).toContainText(/Ascorb/i);
    await clients.button('Propose a formula without them').click();
    await expect(wizard.section('Personal cream')).toContainText('Ceramide complex');
    await expect(wizard.section('Personal cream')).not.toContainText('vitamin C');
    await wizard.save();
  });

  await page.goto(`/clients/${uuid}`);
  network.restore();
  await app.resume();
  await app.expectSynced();
  await expect(headingsOf(page)).toHaveText([
    /Formula 3/,
    /Reaction/,
    /Formula 2/,
    /Follow-up/,
    /Formula 1/,
    /Severity/,
    /Photos/,
  ]);
  await tour.check('a timeline');
  const other = await newDevice();
  await other.app.signIn(consultant);
  await other.page.goto(`/clients/${uuid}`);
  await expect(timelineOf(other.page).getByRole('img', { name: 'Photo of' })).toBeVisible();
  await expect(timelineOf(other.page)).toContainText(NOTE);
  await expect(timelineOf(other.page).getByRole('link', { name: /^Jar/ })).toHaveCount(2);
  await expect
    .poll(() => timelineOf(other.page).innerText())
    .toBe(await timelineOf(page).innerText());
});

test('once health data is withdrawn, a follow-up leads to no next formula', async ({
  app,
  page,
  server,
}) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const uuid = await records.addClient({ name: NAME });
  await records.addFormula(uuid, { on: '2025-03-02', cream: { 'Light cream base': 44 } });
  await app.signIn(consultant);
  await page.goto(`/clients/${uuid}`);
  const clients = new ClientsPage(page);
  const next = page.getByRole('link', { name: 'Next formula' });
  await clients.button('Follow-up').click();
  await page.getByLabel('Most days').check();
  await clients.button('Save').click();
  await expect(next).toBeVisible();

  await clients.button('Withdraw: Health data').click();
  await clients.button('Withdraw').click();
  await page
    .getByRole('dialog', { name: /^Erase/ })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await expect(clients.button('Follow-up')).toBeHidden();
  await expect(next).toBeHidden();
});
