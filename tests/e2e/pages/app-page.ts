import { expect, type Locator, type Page } from '@playwright/test';
import type { Credentials } from '../support/installation';

/** The shell around every screen, in English. */
export class AppPage {
  readonly page: Page;
  readonly header: Locator;
  readonly syncStatus: Locator;

  constructor(page: Page) {
    this.page = page;
    this.header = page.getByRole('banner');
    this.syncStatus = this.header.getByRole('status');
  }

  /** On the login page. */
  async submitLogin({ email, password }: Credentials) {
    await this.page.getByRole('textbox', { name: 'E-mail' }).fill(email);
    await this.page.getByLabel('Password', { exact: true }).fill(password);
    await this.page.getByRole('button', { name: 'Sign in', exact: true }).click();
  }

  /** Ends on the main page, after the first sync. */
  async signIn(credentials: Credentials) {
    await this.page.goto('/auth');
    await this.submitLogin(credentials);
    await this.expectSynced();
  }

  /** Chooses a password, and signs in with it. */
  async acceptInvitation(link: string, credentials: Credentials) {
    const { page } = this;
    await page.goto(new URL(link).pathname);
    await page.getByRole('textbox', { name: 'E-mail' }).fill(credentials.email);
    await page.getByLabel('New password', { exact: true }).fill(credentials.password);
    await page.getByLabel('Repeat the password', { exact: true }).fill(credentials.password);
    await page.getByRole('button', { name: 'Save the password' }).click();
    await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
    await this.submitLogin(credentials);
    await this.expectSynced();
  }

  async expectSynced() {
    await expect(this.syncStatus).toHaveText('All synced');
  }

  /** Waits until the worker has cached the app and the catalogue is stored. */
  async waitUntilReadyForOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await this.page.goto('/user/my-mixtures');
    await expect(this.page.getByRole('heading', { name: 'My formulas' })).toBeVisible();
    await this.page.goto('/');
    await this.expectSynced();
  }

  /** Fetches what has changed, as coming back to the app does. */
  async resume() {
    await this.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }

  async openMenu() {
    await this.header.getByRole('button', { name: 'Menu' }).click();
  }

  async goTo(menuEntry: string) {
    await this.openMenu();
    await this.header.getByRole('link', { name: menuEntry, exact: true }).click();
  }

  /** Takes the language's own name, and works in any language. */
  async chooseLanguage(name: string) {
    await this.header.getByRole('button', { name: /: [A-Z]{2,3}$/ }).click();
    await this.header.getByRole('button', { name, exact: true }).click();
  }

  async logOut() {
    await this.openMenu();
    await this.header.getByRole('button', { name: 'Log out' }).click();
  }
}
