import { expect, type Locator, type Page } from '@playwright/test';

/** The offer's matrices and its editors per region, in English. */
export class OfferPage {
  readonly page: Page;
  readonly region: Locator;

  constructor(page: Page) {
    this.page = page;
    this.region = page.getByRole('combobox', { name: 'Region' });
  }

  product(name: string): Locator {
    return this.page.getByRole('switch', { name, exact: true });
  }

  /** A product's cells in a matrix, one for each region. */
  cells(product: string): Locator {
    return this.page.getByRole('row', { name: product }).getByRole('gridcell');
  }

  async search(query: string) {
    await this.page.getByRole('searchbox').fill(query);
  }

  async selectAll() {
    await this.page.getByRole('checkbox', { name: 'Select all' }).check();
  }

  async save() {
    const unsaved = this.page.getByText('You have unsaved changes.');
    await expect(unsaved).toBeVisible();
    await this.page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(this.page.getByText('Saved', { exact: true })).toBeVisible();
    await expect(unsaved).toBeHidden();
  }
}
