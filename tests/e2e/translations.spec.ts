import { readFile } from 'node:fs/promises';
import { saveTextSource } from '@/core/contract/translations';
import { toLocale } from '@/core/domain/locale';
import { TranslationsPage } from './pages/translations-page';
import { coldStart } from './support/cold-start';
import { expect, test } from './support/fixtures';

test('an added language is translated, chosen and used offline, with no rebuild', async ({
  app,
  page,
  server,
  newDevice,
}) => {
  const tablet = await newDevice();
  await tablet.app.signIn(await server.addAccount());
  await tablet.app.waitUntilReadyForOffline();

  await app.signIn(server.admin);
  await app.goTo('Languages');
  await page.getByRole('searchbox').fill('cestina');
  await page.getByRole('button', { name: 'Add Czech (Czechia)' }).click();
  await page
    .getByRole('row', { name: 'Czech' })
    .getByRole('link', { name: 'Translate what is missing' })
    .click();
  const translations = new TranslationsPage(page);
  await translations.search.fill('HOME_CREATE');
  const editor = await translations.edit('HOME_CREATE', 'Czech');
  await expect(editor.form.getByRole('blockquote')).toHaveText('Create a formula');
  await editor.save('Vytvořit recepturu');
  await expect(translations.row('HOME_CREATE')).toBeHidden();

  await tablet.page.reload();
  await tablet.app.chooseLanguage('Čeština');
  await expect(tablet.page.getByRole('heading', { name: 'Vytvořit recepturu' })).toBeVisible();
  tablet.network.cut();
  const offline = await coldStart(tablet.page);
  await expect(offline.getByRole('heading', { name: 'Vytvořit recepturu' })).toBeVisible();
  await expect(offline.locator('html')).toHaveAttribute('lang', 'cs-CZ');
  await expect(offline.locator('body')).not.toContainText('!!!');
});

test('a faulty or stale save says why and keeps the input', async ({ app, page, server }) => {
  await app.signIn(server.admin);
  const translations = new TranslationsPage(page);
  await translations.open({ search: 'PAGER_PAGE' });
  const editor = await translations.edit('PAGER_PAGE', 'Polish');
  await editor.save('Kartka {strona}');
  await expect(editor.form.getByRole('alert')).toContainText('The English text has no {strona}');
  await expect(editor.text).toHaveValue('Kartka {strona}');
  await app.chooseLanguage('Polski');
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl-PL');
  await app.chooseLanguage('English');
  await expect(editor.text).toHaveValue('Kartka {strona}');

  const colleague = await server.apiAs(server.admin);
  await colleague.call(saveTextSource, {
    body: { key: 'PAGER_PAGE', locale: toLocale('pl_PL'), value: 'Arkusz {page}' },
  });
  await editor.save('Kartka {page}');
  await expect(editor.form).toContainText('Arkusz {page}');
  await expect(editor.text).toHaveValue('Kartka {page}');
  await editor.text.press('Control+Enter');
  await expect(editor.form).toBeHidden();
  await expect(translations.row('PAGER_PAGE')).toContainText('Kartka {page}');
  await expect(translations.editButton('PAGER_PAGE', 'Polish')).toBeFocused();
});

test('a local administrator adds a key, and edits only the managed languages', async ({
  app,
  page,
  server,
}) => {
  const translator = await server.addAccount('LOCAL_ADMIN', { translationLanguages: ['es_ES'] });
  await app.signIn(translator);
  const translations = new TranslationsPage(page);
  await translations.open({ types: 'EMAIL' });
  await expect(translations.row('EMAIL_GREETING')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Edit / })).toHaveCount(0);

  await page.getByRole('button', { name: 'New translation' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Key' }).fill('SALON_MOTTO');
  await dialog.getByRole('textbox', { name: 'Text' }).fill('Tu piel, tu crema');
  await dialog.getByRole('textbox', { name: 'Comment' }).fill('For the window');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(translations.row('SALON_MOTTO')).toContainText('Tu piel, tu crema');
  await expect(
    translations.row('SALON_MOTTO').getByRole('button', { name: /^Edit/ }),
  ).toHaveAccessibleName('Edit SALON_MOTTO in Spanish (Spain)');
  await page.getByRole('button', { name: 'Remove the key' }).click();
  await dialog.getByRole('button', { name: 'Remove the key' }).click();
  await expect(translations.row('SALON_MOTTO')).toBeHidden();
});

test('a language in use is kept, and the test page shows and mails it', async ({
  app,
  page,
  server,
}) => {
  await server.addAccount('APP_USER', { email: 'ola@example.com', preferredLocale: 'pl_PL' });
  await app.signIn(server.admin);
  await app.goTo('Languages');
  await page.getByRole('button', { name: 'Delete Polish (Poland)' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('ola@example.com');

  await page.goto('/local-admin/demo');
  const polish = page.getByRole('region', { name: 'Polish (Poland)' });
  await expect(polish).toContainText('5 słoiczków po 47,5 ml');
  await polish.getByRole('button', { name: 'Send me test e-mails' }).click();
  await expect(polish.getByRole('status')).toContainText(server.admin.email);
});

test('texts go to a translator and come back', async ({ app, page, server }) => {
  await app.signIn(server.admin);
  const translations = new TranslationsPage(page);
  await translations.open({ search: 'HOME_CREATE' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Export for a translator' }).click();
  await dialog.getByRole('combobox', { name: 'Language' }).selectOption('pl_PL');
  const downloading = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'XLIFF' }).click();
  const download = await downloading;
  await page.keyboard.press('Escape');

  const returned = (await readFile(await download.path(), 'utf8'))
    .replace(/(id="HOME_CREATE".*?<target>)[^<]*/s, '$1Nowy krem')
    .replace(/(id="PAGER_PAGE".*?<target>)[^<]*/s, '$1Kartka {strona}');
  await page.getByRole('button', { name: 'Import translations' }).click();
  await dialog.locator('input[type=file]').setInputFiles({
    name: download.suggestedFilename(),
    mimeType: 'text/xml',
    buffer: Buffer.from(returned),
  });
  await expect(dialog.getByRole('row', { name: 'PAGER_PAGE' })).toContainText('has no {strona}');
  await dialog.getByRole('button', { name: 'Import 1 text' }).click();
  await expect(dialog).toBeHidden();
  await expect(translations.row('HOME_CREATE')).toContainText('Nowy kremReviewed');

  await translations.open({ search: 'LEGAL_IMPRINT' });
  await page.getByRole('switch', { name: 'Only missing texts' }).click();
  await expect(page).toHaveURL(/missing=(?!en_GB)/);
  await expect(translations.row('LEGAL_IMPRINT_TEXT')).toContainText('Missing');
});
