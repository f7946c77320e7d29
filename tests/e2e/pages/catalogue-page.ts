import { expect, type Locator, type Page } from '@playwright/test';

const LANGUAGES = { en: 'English (United Kingdom)', de: 'German (Germany)', pl: 'Polish (Poland)' };
type Language = keyof typeof LANGUAGES;

/** The lists and the editors of products and skin indicators, in English. */
export class CataloguePage {
  readonly page: Page;
  readonly heading: Locator;
  readonly names: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.heading = page.getByRole('heading', { level: 1 });
    this.names = page.getByRole('rowheader');
    this.dialog = page.getByRole('dialog');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string): Locator {
    return this.page.getByRole('main').getByRole('link', { name, exact: true });
  }

  text(part: 'Name' | 'Description' | 'Search link', language: Language): Locator {
    return this.page.getByRole('textbox', { name: `${part}: ${LANGUAGES[language]}` });
  }

  score(name: string): Locator {
    return this.page.getByRole('textbox', { name: `Score: ${name}`, exact: true });
  }

  async search(query: string) {
    await this.page.getByRole('searchbox').fill(query);
  }

  async fillRequiredTexts(name: string) {
    for (const language of ['en', 'de'] as const) {
      await this.text('Name', language).fill(name);
      await this.text('Description', language).fill(`About ${name}`);
    }
  }

  async saveAndReturnTo(list: 'Products' | 'Skin indicators') {
    await this.button('Save').click();
    await expect(this.heading).toHaveText(list);
  }
}
