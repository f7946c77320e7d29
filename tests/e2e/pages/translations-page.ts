import { expect, type Locator, type Page } from '@playwright/test';

export class TranslationsPage {
  readonly page: Page;
  readonly search: Locator;

  constructor(page: Page) {
    this.page = page;
    this.search = page.getByRole('searchbox', { name: 'Search keys and texts' });
  }

  async open(search: Record<string, string> = {}) {
    await this.page.goto(`/local-admin/translate?${new URLSearchParams(search).toString()}`);
  }

  row(key: string) {
    return this.page.getByRole('row').filter({ has: this.page.getByText(key, { exact: true }) });
  }

  editButton(key: string, language: string) {
    return this.page.getByRole('button', { name: `Edit ${key} in ${language}` });
  }

  /** Opens a text's editor. */
  async edit(key: string, language: string) {
    await this.editButton(key, language).click();
    const form = this.page.getByRole('form', { name: `Edit ${key} in ${language}` });
    const text = form.getByRole('textbox', { name: language });
    await expect(text).toBeFocused();
    return {
      form,
      text,
      async save(value: string) {
        await text.fill(value);
        await form.getByRole('button', { name: 'Save' }).click();
      },
    };
  }
}
