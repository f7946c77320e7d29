import { expect, type Locator, type Page } from '@playwright/test';

/** The back office's import and export, in English. */
export class ImportPage {
  readonly page: Page;
  readonly preview: Locator;

  constructor(page: Page) {
    this.page = page;
    this.preview = page.getByRole('region', { name: 'Preview' });
  }

  async open(): Promise<void> {
    await this.page.goto('/admin/import');
    await expect(this.preview).toBeVisible();
  }

  /** The rows of one of the preview's tables, such as "Changed scores". */
  rows(table: string): Locator {
    return this.preview.getByRole('table', { name: table }).locator('tbody').getByRole('row');
  }

  async choose(content: string | Buffer, name = 'scores.csv'): Promise<void> {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.page.getByLabel('Choose a file to import').setInputFiles(file);
  }

  async apply(): Promise<void> {
    await this.preview.getByRole('button', { name: 'Apply these changes' }).click();
    await expect(this.preview.getByText('The file has been imported')).toBeVisible();
  }

  /** Imports a score table, creating the products and indicators that are unknown. */
  async importTable(csv: string): Promise<void> {
    await this.open();
    await this.choose(csv);
    await this.apply();
  }
}
