import { expect, type Locator, type Page } from '@playwright/test';

/** My formulas, in English. */
export class FormulasPage {
  readonly page: Page;
  readonly cards: Locator;

  constructor(page: Page) {
    this.page = page;
    this.cards = page.getByRole('article');
  }

  async open() {
    await this.page.goto('/user/my-mixtures');
    await expect(this.page.getByRole('heading', { name: 'My formulas' })).toBeVisible();
  }

  card(number: number | string): Locator {
    return this.page.getByRole('article', { name: new RegExp(`Formula ${number}$`) });
  }

  async search(query: string) {
    await this.page.getByRole('searchbox').fill(query);
  }

  async edit(card: Locator) {
    await card.getByRole('link', { name: 'Open' }).click();
  }

  async delete(card: Locator) {
    await card.getByRole('button', { name: 'Delete' }).click();
    await this.page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  }
}
