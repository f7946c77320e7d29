import { expect, type Locator, type Page } from '@playwright/test';
import { AppPage } from './app-page';

/** The lock screen and its settings, in English. */
export class LockPage {
  readonly page: Page;
  readonly heading: Locator;

  constructor(page: Page) {
    this.page = page;
    this.heading = page.getByRole('heading', { name: 'Who is working?' });
  }

  async setPin(pin: string) {
    await new AppPage(this.page).goTo('Screen lock');
    await this.page.getByRole('button', { name: 'Choose a PIN' }).click();
    await this.page.getByRole('textbox', { name: 'New PIN' }).fill(pin);
    await this.page.getByRole('textbox', { name: 'Repeat the PIN' }).fill(pin);
    await this.page.getByRole('button', { name: 'Save' }).click();
    await expect(this.page.getByText('You have a PIN on this device')).toBeVisible();
  }

  async lock() {
    const app = new AppPage(this.page);
    await app.openMenu();
    await app.header.getByRole('button', { name: 'Lock or switch user' }).click();
    await expect(this.heading).toBeVisible();
  }

  async choose({ email }: { email: string }) {
    await this.page.getByRole('button', { name: email }).click();
  }

  async enterPin(pin: string) {
    const field = this.page.getByRole('textbox', { name: 'PIN' });
    await expect(field).toBeEmpty();
    await field.fill(pin);
    await field.press('Enter');
  }
}
