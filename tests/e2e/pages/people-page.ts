import { expect, type Locator, type Page } from '@playwright/test';

/** The lists of regions, accounts and candidates, in English. */
export class PeoplePage {
  readonly page: Page;
  readonly menu: Locator;
  /** The one on top. */
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.menu = page.getByRole('navigation', { name: 'Back office' });
    this.dialog = page.getByRole('dialog').last();
  }

  async open(title: string) {
    await this.menu.getByRole('link', { name: new RegExp(`^${title}`) }).click();
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(title);
  }

  row(text: string): Locator {
    return this.page.getByRole('row', { name: text });
  }

  field(name: string): Locator {
    return this.dialog.getByLabel(name, { exact: true });
  }

  async press(name: string) {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  async answer(name: string) {
    await this.dialog.getByRole('button', { name, exact: true }).click();
  }

  /** Reads the open invitation dialog's links, and closes it. */
  async takeInvitation(): Promise<string> {
    const links = await this.dialog.getByRole('textbox', { name: 'Invitation link' }).inputValue();
    await this.answer('Done');
    return links;
  }
}
