import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { readPdfText } from '../../support/pdf';

/** The bench and the batches, in English. */
export class MixingPage {
  readonly page: Page;
  readonly steps: Locator;
  readonly batches: Locator;

  constructor(page: Page) {
    this.page = page;
    this.steps = page.getByRole('list', { name: 'What goes into the jar' }).getByRole('checkbox');
    this.batches = page.getByRole('article');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  step(product: string): Locator {
    return this.page.getByRole('checkbox', { name: product });
  }

  lot(product: string): Locator {
    return this.page.getByRole('textbox', { name: `Lot of ${product}` });
  }

  /** A tick shows once it is stored. */
  async tick(product: string) {
    await this.step(product).click();
    await expect(this.step(product)).toBeChecked();
  }

  /** The text of the PDF that a button hands over. */
  async print(button: string): Promise<string> {
    const download = this.page.waitForEvent('download');
    await this.button(button).click();
    return readPdfText(await readFile(await (await download).path()));
  }

  async search(query: string) {
    await this.page.getByRole('searchbox').fill(query);
  }
}
