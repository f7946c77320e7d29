import type { Locator } from '@playwright/test';
import { WizardPage, type StageName } from '../pages/wizard-page';
import { expect, test } from '../support/fixtures';

const MAX_TABS = 150;

/** Presses Tab until `target` has the focus, which must then be in sight. */
async function tabTo(target: Locator) {
  for (let presses = 0; presses < MAX_TABS; presses++) {
    if (await target.evaluate((node) => node === document.activeElement)) break;
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
}

test('a whole consultation works by keyboard alone', async ({ app, page, server }) => {
  const { keyboard } = page;
  const { email, password } = await server.addAccount();
  const wizard = new WizardPage(page);

  async function use(target: Locator, key = 'Enter') {
    await tabTo(target);
    await keyboard.press(key);
  }
  async function expectArrivalAt(stage: StageName) {
    await wizard.expectStage(stage);
    await expect(wizard.heading).toBeFocused();
  }
  async function choose(name: string) {
    await tabTo(page.getByRole('searchbox'));
    await keyboard.press('Control+a');
    await keyboard.insertText(name);
    await use(wizard.card(name), 'Space');
    await expect(wizard.card(name)).toBeChecked();
    await expect(wizard.card(name)).toBeFocused();
  }
  async function next(stage: StageName) {
    await use(wizard.button('Next'));
    await expectArrivalAt(stage);
  }

  await page.goto('/auth');
  await tabTo(page.getByRole('textbox', { name: 'E-mail' }));
  await keyboard.insertText(email);
  await keyboard.press('Tab');
  await keyboard.insertText(password);
  await keyboard.press('Enter');
  await app.expectSynced();
  await use(page.getByRole('link', { name: 'Start from skin conditions' }));
  await expectArrivalAt('Skin');

  await test.step('a dialog takes the focus, and a new client leaves it on the page', async () => {
    await use(wizard.button('New client'));
    await tabTo(wizard.dialog.getByRole('textbox', { name: 'Name' }));
    await keyboard.insertText('Zofia');
    await use(wizard.button('Today'));
    await use(wizard.button('Save'));
    await expect(wizard.section('Client')).toContainText('Zofia');
    await expect(page.locator('main :focus')).toBeVisible();
  });

  await choose('Dry skin');
  await tabTo(wizard.priority('Dry skin', 'Medium'));
  await keyboard.press('ArrowRight');
  await expect(wizard.priority('Dry skin', 'High')).toBeChecked();
  await next('Suggestions');
  await choose('Soothing barrier base');
  await choose('Ceramide complex');
  await next('Cream');
  await tabTo(wizard.volume('Ceramide complex'));
  await keyboard.type('2');
  await next('Cleansing');
  await choose('Gentle cleansing milk');
  await next('Care');
  await use(wizard.button('Back'));
  await expectArrivalAt('Cleansing');
  await next('Care');
  await next('Summary');
  await expect(wizard.section('Personal cream')).toContainText(/Ceramide complex.*2\.0 ml/);

  await use(wizard.button('Generate PDF'));
  await expect(wizard.button('Save and generate')).toBeFocused();
  const download = page.waitForEvent('download');
  await keyboard.press('Enter');
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  await expect(page.getByText('Formula 1', { exact: true })).toBeVisible();
  await expect(page.locator('main :focus')).toBeVisible();
});
