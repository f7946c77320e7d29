import { expect, type Locator, type Page } from '@playwright/test';

/** The cross table of scores, in English. */
export class CrossTablePage {
  readonly page: Page;
  readonly grid: Locator;

  constructor(page: Page) {
    this.page = page;
    this.grid = page.getByRole('grid', { name: 'Cross table' });
  }

  async open(): Promise<void> {
    await this.page.goto('/admin/evaluations');
    await expect(this.grid).toBeVisible();
  }

  /** A product's cells, as far as they are in view. */
  scores(product: string): Locator {
    const name = this.page.getByRole('link', { name: product, exact: true });
    return this.grid.getByRole('row').filter({ has: name }).getByRole('gridcell');
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async expectSaved(): Promise<void> {
    await expect(this.page.getByText('All changes saved')).toBeVisible();
  }
}
