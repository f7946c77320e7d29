import { readFile } from 'node:fs/promises';
import type { Download, Locator } from '@playwright/test';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { readPdfText } from '../support/pdf';
import { WizardPage } from './pages/wizard-page';
import { expect, test as base } from './support/fixtures';

const test = base.extend<{ wizard: WizardPage }>({
  async wizard({ page, consultant: _signedIn }, use) {
    const wizard = new WizardPage(page);
    await wizard.startNew();
    await use(wizard);
  },
});

const REFERENCE = /[0-9A-Z]{4}-[0-9A-Z]{4}/;

const textOf = async (pdf: Download) =>
  readPdfText(new Uint8Array(await readFile(await pdf.path())));

test('a reload at each stage keeps the consultation', async ({ page, wizard }) => {
  await expect(page).not.toHaveURL(/newSkinCareProgram/);
  await wizard.choose('Dry skin', 'Redness');
  await expect(wizard.priority('Redness', 'Medium')).toBeChecked();
  await wizard.priority('Redness', 'High').check();
  await wizard.reload();
  await expect(wizard.priority('Redness', 'High')).toBeChecked();

  await wizard.next('Suggestions');
  await expect(wizard.heading).toBeFocused();
  await wizard.choose('Soothing barrier base', 'Panthenol 40%');
  await wizard.reload();
  await expect(wizard.card('Panthenol 40%')).toBeChecked();

  await wizard.next('Cream');
  await wizard.volume('Panthenol 40%').fill('2,5');
  await wizard.reload();
  await expect(wizard.volume('Panthenol 40%')).toHaveValue('2.5');

  await wizard.next('Cleansing');
  await wizard.choose('Gentle cleansing milk');
  await wizard.reload();
  await expect(wizard.card('Gentle cleansing milk')).toBeChecked();

  await wizard.next('Care');
  await wizard.choose('Calming serum');
  await wizard.reload();
  await expect(wizard.card('Calming serum')).toBeChecked();

  await wizard.next('Summary');
  await wizard.comment('Care').fill('Mornings only');
  await wizard.reload();
  await expect(wizard.comment('Care')).toHaveValue('Mornings only');
  await expect(wizard.section('Personal cream')).toContainText('46.5 of 50.0 ml');

  await test.step('a new consultation leaves the unsaved one within reach', async () => {
    await wizard.startNew();
    await expect(wizard.card('Dry skin')).not.toBeChecked();
    await page.goto('/formula');
    await expect(wizard.comment('Care')).toHaveValue('Mornings only');
  });
});

test('a tap that comes before the screen has caught up builds on the last one', async ({
  page,
  wizard,
}) => {
  const more = wizard.button('More Panthenol 40%');
  /** In one task, so that nothing but the tapped control is redrawn between them. */
  async function tapAtOnce(...controls: Locator[]) {
    const elements = await Promise.all(controls.map((control) => control.elementHandle()));
    await page.evaluate(async (targets) => {
      for (const target of targets) await Promise.resolve((target as HTMLElement).click());
    }, elements);
  }

  await wizard.choose('Dry skin');
  await tapAtOnce(wizard.card('Redness'), wizard.button('Propose a formula'));
  await wizard.expectStage('Summary');
  await expect(wizard.section('Skin conditions')).toContainText('Redness');

  await wizard.button('Undo').click();
  await wizard.next('Suggestions');
  await tapAtOnce(
    wizard.card('Soothing barrier base'),
    wizard.card('Panthenol 40%'),
    wizard.button('Next'),
  );
  await wizard.expectStage('Cream');
  await tapAtOnce(more, more, more);
  await expect(wizard.volume('Panthenol 40%')).toHaveValue('2.5');
  await expect(wizard.jar).toContainText('46.5 of 50.0 ml');
});

test('suggestions give their reasons, and harm is never averaged away', async ({ wizard }) => {
  await test.step('without conditions or a cream, the only way on is to skip', async () => {
    await wizard.next('Suggestions');
    await expect(wizard.page.getByText('Choose a skin condition to get')).toBeVisible();
    await expect(wizard.button('Next')).toBeDisabled();
    await wizard.button('Skip the cream').click();
    await wizard.expectStage('Cleansing');
    await wizard.goTo('Cream', 'Suggestions');
    await wizard.button('Back').click();
  });

  await wizard.choose('Dry skin', 'Redness');
  await wizard.next('Suggestions');
  const actives = wizard.section('Actives').getByRole('checkbox');
  await expect(actives).toHaveCount(6);
  await expect(actives.first()).toHaveAccessibleName('Ceramide complex');
  await expect(actives.first()).toHaveAccessibleDescription(
    /\+75.*Helps with: Dry skin and Redness/,
  );
  await wizard.section('Actives').getByRole('button', { name: 'Show 6 more' }).click();
  await expect(actives).toHaveCount(12);

  await test.step('a product to avoid is added only after a warning', async () => {
    await wizard.section('Best avoided').getByRole('checkbox', { name: 'Retinol 2%' }).click();
    await expect(wizard.dialog).toContainText('Can worsen: Redness and Dry skin');
    await wizard.button('Cancel').click();
    await expect(wizard.card('Retinol 2%')).not.toBeChecked();
    await wizard.card('Retinol 2%').click();
    await wizard.button('Add anyway').click();
    await expect(wizard.jar).toContainText('Retinol 2% can worsen it (-60)');
    await expect(wizard.button('Skip the cream')).toBeHidden();
    await wizard.button('Remove Retinol 2%').click();
    await expect(wizard.jar).toContainText('The jar is empty');
  });

  await wizard.choose('Soothing barrier base');
  await test.step('facts open over the wizard, which keeps its place', async () => {
    await wizard.search('UREA 40');
    await wizard.button('About Urea 40%').click();
    await wizard.dialog.getByRole('button', { name: /^Dry skin/ }).click();
    await expect(wizard.dialog).toHaveAccessibleName('Dry skin');
    await wizard.page.keyboard.press('Escape');
    await expect(wizard.button('About Urea 40%')).toBeFocused();
    await wizard.button('About Urea 40%').click();
    await wizard.page.evaluate(() => history.back());
    await expect(wizard.dialog).toBeHidden();
    await expect(wizard.page).toHaveURL(/stage=PERSONALIZED_SUGGESTIONS/);
    await wizard.expectStage('Suggestions');
  });

  await expect(wizard.card('Urea 40%')).toHaveAccessibleDescription(/\+35.*Can worsen: Redness/);
  await wizard.choose('Urea 40%');
  await wizard.goTo('Summary');
  await expect(wizard.section('Personal cream')).toContainText('Can worsen: Redness');

  await test.step('colour products are only under all products', async () => {
    await wizard.button('Edit: Care').click();
    await expect(wizard.card('Calming serum')).toBeVisible();
    await expect(wizard.card('Tinted cream')).toBeHidden();
    await wizard.page.getByRole('radio', { name: 'All products' }).check();
    await wizard.choose('Tinted cream');
  });
});

test('the jar follows each size, step and typed volume', async ({ page, wizard }) => {
  await wizard.choose('Dry skin');
  await wizard.next('Suggestions');
  await wizard.choose('Rich shea base', 'Soothing barrier base', 'Squalane');
  await expect(wizard.card('Rich shea base')).not.toBeChecked();
  await wizard.next('Cream');
  await expect(wizard.jar).toContainText('45.0 of 50.0 ml');

  await page.getByRole('radio', { name: '30 ml jar' }).check();
  await wizard.button('More Squalane').click();
  await expect(wizard.jar).toContainText('27.6 of 30.0 ml');

  const squalane = wizard.volume('Squalane');
  for (const [typed, shown] of Object.entries({
    '-3': '0.0',
    '1,5': '1.5',
    '': '0.0',
    '4.5': '4.5',
  })) {
    await squalane.fill(typed);
    await squalane.blur();
    await expect(squalane).toHaveValue(shown);
  }
  await expect(wizard.jar).toContainText('0.9 ml too much for this jar');

  for (const typed of ['1.25', '12x', '2000']) {
    await squalane.selectText();
    await squalane.pressSequentially(typed);
    await squalane.blur();
    await expect(squalane).toHaveAccessibleDescription(/It stays at 4\.5 ml/);
    await expect(wizard.jar).toContainText('30.9 of 30.0 ml');
  }

  await squalane.fill('2');
  await wizard.button('Less Soothing barrier base').click();
  const unusual = page.getByText('This is not a recommended volume');
  await expect(unusual).toBeVisible();
  await wizard.button('Top up with base').click();
  await expect(wizard.jar).toContainText('The jar is full');
  await expect(unusual).toBeHidden();

  await test.step('a larger jar keeps the volumes or, with one tap, the shares', async () => {
    await page.getByRole('radio', { name: '100 ml jar' }).check();
    await expect(squalane).toHaveValue('2.0');
    await wizard.button('Keep the same strength').click();
    await expect(squalane).toHaveValue('6.6');
    await expect(wizard.jar).toContainText('100.0 of 100.0 ml');
  });

  await test.step('an overfilled or an empty formula asks before it is saved', async () => {
    await squalane.fill('7');
    await wizard.goTo('Summary');
    await wizard.button('Save and mix').click();
    await expect(wizard.dialog).toContainText('100.4 ml, but the jar holds only 100 ml');
    await wizard.button('Cancel').click();
    await expect(page.getByText('Not saved yet')).toBeVisible();
    await wizard.startNew();
    await wizard.goTo('Summary');
    await wizard.button('Save').click();
    await expect(wizard.dialog).toContainText('no products');
    await wizard.button('Save anyway').click();
    await expect(page).toHaveURL(/[?&]id=1(&|$)/);
  });
});

test('a formula is saved, printed, overwritten and copied', async ({ page, wizard }) => {
  await wizard.composeFormula();
  await wizard.save();
  await expect(page).toHaveURL(/[?&]id=1(&|$)/);
  await expect(wizard.button('Download PDF')).toBeHidden();

  const sheet = await textOf(await wizard.generatePdf({ without: ['Cleansers'] }));
  expect(sheet).toContain('Ceramide complex');
  expect(sheet).not.toContain('Gentle cleansing milk');
  expect((await wizard.downloadPdf()).suggestedFilename()).toMatch(/^skin-care-\w{4}-\w{4}\.pdf$/);

  await wizard.comment('Personal cream').fill('Evenings');
  await wizard.save('Overwrite');
  const edited = await textOf(await wizard.downloadPdf());
  expect(edited).toContain('Evenings');
  expect(edited).not.toContain('Gentle cleansing milk');

  await wizard.comment('Personal cream').fill('Twice a day');
  await wizard.button('Generate PDF').click();
  await wizard.button('Save as new').click();
  await expect(wizard.dialog.getByRole('switch', { name: 'Cleansers' })).not.toBeChecked();
  await expect(wizard.section('Preview')).toContainText(REFERENCE);
  const previewed = REFERENCE.exec(await wizard.section('Preview').innerText())?.[0];
  const download = page.waitForEvent('download');
  await wizard.button('Save and generate').click();
  expect(await textOf(await download)).toContain(previewed);
  expect(edited).not.toContain(previewed);
  await expect(page).toHaveURL(/[?&]id=2(&|$)/);

  await page.goto('/formula?id=1&stage=FORMULA');
  await expect(wizard.comment('Personal cream')).toHaveValue('Evenings');
  await page.goto('/formula?id=3');
  await expect(page.getByText('This formula is not on this device')).toBeVisible();
});

test('a formula warns of what has left the offer or been withdrawn', async ({
  app,
  server,
  wizard,
}) => {
  await wizard.composeFormula();
  await wizard.save();
  await server.db.transaction().execute(async (tx) => {
    const milk = tx
      .selectFrom('products')
      .select('id')
      .where('starterSlug', '=', 'gentle-cleansing-milk');
    await tx.deleteFrom('offers').where('productId', 'in', milk).execute();
    await tx
      .updateTable('products')
      .set({ enabled: 0 })
      .where('starterSlug', '=', 'calming-serum')
      .execute();
    await bumpCatalogueVersion(tx, new Date());
  });
  await app.resume();

  await expect(wizard.section('Cleansing')).toContainText(
    /Gentle cleansing milk.*Not available in your region/,
  );
  await expect(wizard.section('Care')).toContainText(/Calming serum.*Withdrawn from use/);
  await wizard.button('Edit: Cleansing').click();
  await expect(wizard.card('Gentle cleansing milk')).toHaveAccessibleDescription(
    /Not available in your region/,
  );

  await wizard.next('Care');
  await wizard.search('serum');
  await expect(wizard.card('Hydrating serum')).toBeVisible();
  await expect(wizard.card('Calming serum')).toBeHidden();
  await wizard.button('Remove Calming serum').click();
  await wizard.next('Summary');
  await expect(wizard.section('Care')).toContainText('Nothing chosen');
});

test('when the disk is full, the consultation stays on screen', async ({ page, wizard }) => {
  await wizard.composeFormula();
  const makeRoom = await page.evaluateHandle(() => {
    const original = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype).put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full', 'QuotaExceededError');
    };
    return () => void Object.defineProperty(IDBObjectStore.prototype, 'put', original);
  });

  await wizard.comment('Care').fill('Mornings only');
  const warning = page.getByRole('alert').filter({ hasText: 'cannot store the consultation' });
  await expect(warning).toBeVisible();
  await wizard.button('Save').click();
  await expect(page.getByText('The formula could not be saved.')).toBeVisible();
  await page.getByRole('banner').getByRole('link').first().click();
  await expect(wizard.dialog).toContainText('your latest changes are lost');
  await wizard.button('Cancel').click();

  await makeRoom.evaluate((restore) => restore());
  await warning.getByRole('button', { name: 'Try again' }).click();
  await expect(warning).toBeHidden();
  await page.reload();
  await expect(wizard.comment('Care')).toHaveValue('Mornings only');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 } });

  test('the jar and every way on stay within reach', async ({ page, wizard }) => {
    await wizard.composeFormula();
    await wizard.generatePdf();
    for (const name of ['Back', 'Download PDF', 'Generate PDF', 'Save']) {
      await expect(wizard.button(name)).toBeInViewport({ ratio: 1 });
    }
    await wizard.button('Back').click();
    await expect(wizard.button('Next')).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: /^The jar\s*46\.0 of 50\.0 ml/ }).click();
    await expect(wizard.dialog).toContainText('Ceramide complex');
  });
});
