import { writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { ClientsPage } from '../e2e/pages/clients-page';
import { WizardPage } from '../e2e/pages/wizard-page';
import { expect, test } from '../e2e/support/fixtures';
import { recordsOf } from '../e2e/support/salon-records';

const MAX_BYTES = 150_000;
const CLIENT = 'Sample client';
const BASE = 'Soothing barrier base';
const ACTIVES = ['Centella extract', 'Panthenol 40%', 'Squalane'];

/** The screen from its top, or from just above a part of it. */
async function capture(page: Page, name: string, from?: Locator) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await from?.evaluate((part) => scrollTo(0, part.getBoundingClientRect().top - 36));
  const image = await page.screenshot({ animations: 'disabled' });
  expect(image.length, `bytes of ${name}.png`).toBeLessThan(MAX_BYTES);
  await writeFile(new URL(`../../docs/images/${name}.png`, import.meta.url), image);
}

test('the pictures of the consultants’ guide', async ({ app, page, server }) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const her = await records.addClient({
    name: CLIENT,
    notes: 'Prefers light textures.',
    cautions: ['Pregnancy'],
    avoids: ['Rosehip oil'],
  });
  await records.addFormula(her, {
    on: '2025-03-03',
    conditions: { 'Dry skin': 'HIGH' },
    cream: { [BASE]: 44, 'Ceramide complex': 1, 'Jojoba oil': 2 },
  });
  await records.addFormula(her, {
    on: '2025-04-07',
    conditions: { 'Dry skin': 'HIGH', Redness: 'MEDIUM' },
    cream: { [BASE]: 44, 'Ceramide complex': 2, 'Panthenol 40%': 1 },
  });
  await app.signIn(consultant);
  const wizard = new WizardPage(page);

  await wizard.startNew();
  await wizard.choose('Dry skin', 'Redness');
  await wizard.next('Suggestions');
  await wizard.choose(BASE, ...ACTIVES);
  await wizard.next('Cream');
  for (const active of ACTIVES) await wizard.volume(active).fill('2');
  await wizard.goTo('Suggestions');
  await expect(wizard.jar).toContainText('The jar is full');
  await capture(page, 'wizard');

  await wizard.button('Propose a formula').click();
  await wizard.expectStage('Summary');
  await capture(page, 'proposal', wizard.section('Proposal'));

  await app.goTo('Clients');
  await new ClientsPage(page).openClient(CLIENT);
  await capture(page, 'client');

  await page.getByRole('link', { name: 'New consultation' }).click();
  await wizard.choose('Redness');
  await wizard.next('Suggestions');
  await wizard.choose(BASE);
  await wizard.search('green tea');
  await wizard.choose('Green tea extract');
  await wizard.next('Cream');
  await wizard.volume('Green tea extract').fill('3');
  await wizard.volume('Green tea extract').blur();
  await capture(page, 'warning');

  await app.goTo('Home');
  await expect(page.getByText(CLIENT)).toBeVisible();
  await capture(page, 'home');
});
