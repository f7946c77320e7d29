import { expect, type Locator, type Page } from '@playwright/test';

/** The sync screen, in English. */
export class SyncPage {
  readonly page: Page;
  readonly waiting: Locator;
  readonly refused: Locator;
  readonly conflicts: Locator;

  constructor(page: Page) {
    this.page = page;
    const cardsOf = (name: string) => page.getByRole('region', { name }).getByRole('article');
    this.waiting = cardsOf('Waiting to sync');
    this.refused = cardsOf('Needs attention');
    this.conflicts = cardsOf('Changed in two places');
  }

  /** Through the status in the header. */
  async open() {
    await this.page.getByRole('banner').getByRole('status').click();
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText('Sync');
  }

  /** Ends with the attempt, whether or not that succeeds. */
  async syncNow() {
    const button = this.page.getByRole('button', { name: 'Sync now' });
    await button.click();
    await expect(button).toBeEnabled();
  }

  async exportFile(): Promise<string> {
    const download = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: 'Export to a file' }).click();
    return (await download).path();
  }

  async importFile(path: string) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.getByRole('button', { name: 'Import a file' }).click();
    await (await chooser).setFiles(path);
  }
}
