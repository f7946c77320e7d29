import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';

interface ClientEntry {
  name?: string;
  phone?: string;
  notes?: string;
  language?: string;
  cautions?: string[];
  avoids?: string[];
}

/** The dialog that creates or edits a client, in English. */
export class ClientForm {
  readonly dialog: Locator;
  readonly name: Locator;
  readonly consent: Locator;

  constructor(page: Page) {
    this.dialog = page.getByRole('dialog', { name: /^(New|Edit) client$/ });
    this.name = this.dialog.getByRole('textbox', { name: 'Name' });
    this.consent = this.dialog.getByLabel('Date of consent');
  }

  button(name: string): Locator {
    return this.dialog.getByRole('button', { name, exact: true });
  }

  caution(name: string): Locator {
    return this.dialog.getByRole('checkbox', { name, exact: true });
  }

  async fill({ name, phone, notes, language, cautions = [], avoids = [] }: ClientEntry) {
    if (name) await this.name.fill(name);
    if (phone) await this.dialog.getByRole('textbox', { name: 'Phone' }).fill(phone);
    if (notes) await this.dialog.getByRole('textbox', { name: 'Notes' }).fill(notes);
    if (language) await this.dialog.getByLabel('Language').selectOption({ label: language });
    for (const caution of cautions) await this.caution(caution).check();
    for (const product of avoids) {
      await this.dialog.getByRole('searchbox', { name: 'Find a product to add' }).fill(product);
      await this.button(`Avoid ${product}`).click();
    }
  }

  /** A client without a date of consent gives it today. */
  async save(entry: ClientEntry = {}) {
    await this.fill(entry);
    if ((await this.consent.inputValue()) === '') await this.button('Today').click();
    await this.button('Save').click();
    await expect(this.dialog).toBeHidden();
  }
}

/** The list of clients and a client's own page, in English. */
export class ClientsPage {
  readonly page: Page;
  readonly form: ClientForm;
  readonly rows: Locator;
  readonly details: Locator;
  readonly visits: Locator;

  constructor(page: Page) {
    this.page = page;
    this.form = new ClientForm(page);
    this.rows = page.getByRole('main').getByRole('listitem');
    this.details = page.getByRole('region', { name: 'Details' });
    this.visits = page.getByRole('article', { name: /Formula/ });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async open() {
    await this.page.goto('/clients');
    await expect(this.page.getByRole('heading', { name: 'Clients' })).toBeVisible();
  }

  async search(query: string) {
    await this.page.getByRole('searchbox').fill(query);
  }

  /** From the list. */
  async openClient(name: string) {
    await this.rows.getByRole('link', { name }).click();
    await expect(this.page.getByRole('heading', { name, level: 1 })).toBeVisible();
  }

  async edit(entry: ClientEntry) {
    await this.button('Edit').click();
    await this.form.save(entry);
  }

  async export() {
    const downloading = this.page.waitForEvent('download');
    await this.button('Export').click();
    return JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  }
}
