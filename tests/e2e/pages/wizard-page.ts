import { expect, type Download, type Locator, type Page } from '@playwright/test';

const HEADINGS = {
  Skin: 'What does the skin need?',
  Suggestions: 'Choose the ingredients',
  Cream: 'Mix the cream',
  Cleansing: 'Choose a cleanser',
  Care: 'Complete the care',
  Summary: /^(The formula|Formula for .+)$/,
};
export type StageName = keyof typeof HEADINGS;

/** The formula wizard, in English. */
export class WizardPage {
  readonly page: Page;
  readonly heading: Locator;
  readonly jar: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.heading = page.getByRole('heading', { level: 1 });
    this.jar = page.getByRole('complementary', { name: 'The jar' });
    this.dialog = page.getByRole('dialog');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  section(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** The card of a condition or a product. Its description holds the reasons and warnings. */
  card(name: string): Locator {
    return this.page.getByRole('checkbox', { name, exact: true });
  }

  volume(product: string): Locator {
    return this.page.getByRole('textbox', { name: `Volume of ${product} in ml` });
  }

  comment(section: 'Personal cream' | 'Cleansing' | 'Care'): Locator {
    return this.page.getByRole('textbox', { name: `Comment: ${section}` });
  }

  priority(condition: string, priority: 'Low' | 'Medium' | 'High'): Locator {
    return this.page
      .getByRole('radiogroup', { name: `Priority of ${condition}` })
      .getByRole('radio', { name: priority });
  }

  async expectStage(stage: StageName) {
    await expect(this.heading).toHaveText(HEADINGS[stage]);
  }

  async startNew() {
    await this.page.goto('/formula?stage=CONDITIONS&newSkinCareProgram=true');
    await this.expectStage('Skin');
  }

  /** Reloads once the writes that are under way have ended, as they have by a user's next move. */
  async reload() {
    await this.page.evaluate(async () => {
      const stores = (await indexedDB.databases()).filter(({ name }) => name?.includes('account'));
      for (const { name = '' } of stores) {
        const opening = indexedDB.open(name);
        await new Promise((opened) => (opening.onsuccess = opened));
        // A read waits for the write before it. The editor may have one more behind that.
        for (let turn = 0; turn < 2; turn++) {
          const reading = opening.result.transaction('drafts').objectStore('drafts').count();
          await new Promise((read) => (reading.onsuccess = read));
        }
        opening.result.close();
      }
    });
    await this.page.reload();
  }

  async addClient(name: string, caution: string) {
    await this.button('New client').click();
    await this.dialog.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.dialog.getByRole('button', { name: 'Today' }).click();
    await this.dialog.getByRole('checkbox', { name: caution }).check();
    await this.dialog.getByRole('button', { name: 'Save' }).click();
    await expect(this.section('Client')).toContainText(name);
  }

  async choose(...names: string[]) {
    for (const name of names) await this.card(name).check();
  }

  async search(query: string) {
    await this.page.getByRole('searchbox').fill(query);
  }

  async next(expected: StageName) {
    await this.button('Next').click();
    await this.expectStage(expected);
  }

  async goTo(stage: StageName, expected = stage) {
    await this.page
      .getByRole('navigation', { name: 'Stages of the consultation' })
      .getByRole('button', { name: stage })
      .click();
    await this.expectStage(expected);
  }

  /** From the first stage to the summary, for dry and red skin. */
  async composeFormula() {
    await this.choose('Dry skin', 'Redness');
    await this.next('Suggestions');
    await this.choose('Soothing barrier base', 'Ceramide complex', 'Panthenol 40%');
    await this.next('Cream');
    await this.next('Cleansing');
    await this.choose('Gentle cleansing milk');
    await this.next('Care');
    await this.choose('Calming serum');
    await this.next('Summary');
  }

  /** A formula that was saved before needs the answer to the overwrite dialog. */
  async save(answer?: 'Overwrite' | 'Save as new') {
    await this.button('Save').click();
    if (answer) await this.button(answer).click();
    await expect(this.page.getByText('The formula is saved.')).toBeVisible();
    await expect(this.page.getByText(/^(Not saved yet|Unsaved changes)$/)).toBeHidden();
  }

  /** Receives the PDF of a new or an unedited formula, with the named switches turned off. */
  async generatePdf({ without = [] }: { without?: string[] } = {}): Promise<Download> {
    await this.button('Generate PDF').click();
    for (const name of without) await this.dialog.getByRole('switch', { name }).uncheck();
    const download = this.page.waitForEvent('download');
    await this.dialog.getByRole('button', { name: /^(Save and generate|Generate)$/ }).click();
    return download;
  }

  async downloadPdf(): Promise<Download> {
    const download = this.page.waitForEvent('download');
    await this.button('Download PDF').click();
    return download;
  }
}
