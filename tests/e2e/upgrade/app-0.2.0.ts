import { expect, type Page } from '@playwright/test';

export const BASE = 'Soothing barrier base';
export const ACTIVE = 'Ceramide complex';

/** The screens of release 0.2.0. They never change, so this shares nothing with today's pages. */
export function releasedApp(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const textbox = (name: string) => page.getByRole('textbox', { name });
  const checkbox = (name: string) => page.getByRole('checkbox', { name });
  const stage = (name: string) =>
    page.getByRole('navigation', { name: 'Stages' }).getByRole('button', { name });
  const syncStatus = page.getByRole('banner').getByRole('status');

  async function addProduct(name: string, lot: string) {
    await textbox(`Lot of ${name}`).fill(lot);
    await checkbox(name).click();
    await expect(checkbox(name)).toBeChecked();
  }

  async function beginJar(comment: string, lot: string) {
    await page.goto('/user/my-mixtures');
    // Not by a search, whose delayed change of address can undo the next navigation.
    const card = page.getByRole('article').filter({ hasText: comment });
    await page.goto(await card.getByRole('link', { name: 'Mix' }).getAttribute('href'));
    await addProduct(BASE, lot);
  }

  return {
    syncStatus,
    beginJar,

    async signIn({ email, password }) {
      await page.goto('/auth');
      await textbox('E-mail').fill(email);
      await page.getByLabel('Password', { exact: true }).fill(password);
      await button('Sign in').click();
      await expect(syncStatus).toHaveText('All synced');
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    },

    /** A new client's cream, up to the summary. The comment is the client's name. */
    async consult(client: string) {
      await link('Mixtura').click();
      await page.getByRole('link', { name: 'Start from skin conditions' }).click();
      await button('New client').click();
      await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill(client);
      await button('Today').click();
      await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
      await expect(page.getByRole('region', { name: 'Client', exact: true })).toContainText(client);
      await checkbox('Dry skin').check();
      await button('Next').click();
      await checkbox(BASE).check();
      await checkbox(ACTIVE).check();
      await stage('Summary').click();
      await textbox('Comment: Personal cream').fill(client);
    },

    async save() {
      await button('Save').click();
      await expect(page.getByText('The formula is saved.')).toBeVisible();
      await expect(page.getByText(/^(Not saved yet|Unsaved changes)$/)).toBeHidden();
    },

    async mixJar(comment: string, lot: string) {
      await beginJar(comment, lot);
      await addProduct(ACTIVE, lot);
      // The server's texts replace the app's own, so an upgraded server rewords this screen.
      await page.getByRole('button', { name: /^Finish / }).click();
      await expect(page.getByRole('heading', { name: /^(Batch|Jar) \d{6}-/ })).toBeVisible();
    },

    /** Syncs and looks for an update, as coming back to the app does. */
    resume: () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),

    async acceptUpdate() {
      await expect(page.getByText('A new version of Mixtura is ready.')).toBeVisible();
      await Promise.all([page.waitForEvent('load'), button('Update').click()]);
    },
  };
}
