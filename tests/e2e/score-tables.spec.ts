import { readFile } from 'node:fs/promises';
import { importScoreTable } from '@/core/contract/catalogue-files';
import { editScores } from '@/core/contract/scores';
import { largeScoreTable, scoreFixture, toCsv } from '../support/score-files';
import { CrossTablePage } from './pages/cross-table-page';
import { ImportPage } from './pages/import-page';
import { expect, test } from './support/fixtures';

test.use({
  serverEnv: { SAMPLE_CATALOGUE: 'false' },
  viewport: { width: 1440, height: 900 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

test.beforeEach(({ app, server }) => app.signIn(server.admin));

test('an administrator corrects a file, previews it, applies it and exports it', async ({
  page,
}) => {
  const files = new ImportPage(page);
  await files.open();
  await files.choose(scoreFixture('bad-cells.csv'));
  await expect(files.rows('To correct')).toHaveText([
    /Row 2, column D.*“11” is not a score/,
    /Row 3, column C.*“good”/,
    /Row 3, column E.*“2.5”/,
    /Row 4, column A.*Row 2 already names/,
  ]);

  await files.choose(scoreFixture('semicolon-bom-crlf.csv'));
  await expect(files.preview).toContainText(
    '4 new products, 3 new indicators and 11 changed scores',
  );
  await expect(files.rows('New entries')).toHaveCount(7);
  await files.apply();

  await page.getByRole('radio', { name: 'Whole catalogue' }).check();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export the workbook' }).click();
  const download = await downloading;
  await files.choose(await readFile(await download.path()), download.suggestedFilename());
  await expect(files.preview).toContainText('there is nothing to change');

  const table = new CrossTablePage(page);
  await table.open();
  await expect(table.scores('Crème riche')).toHaveText(['−4', '2', '8']);
});

test('the cross table works as a spreadsheet, and loses no score', async ({
  page,
  server,
  network,
}) => {
  const admin = await server.apiAs(server.admin);
  const upload = (body: string) => admin.call(importScoreTable, { query: { create: true }, body });
  await upload('Product,Kind,Acne,Dryness,Redness\nAloe,ACTIVE,1,2,3\nBalm,CARE,4,5,6');
  const table = new CrossTablePage(page);
  await table.open();

  await test.step('type, undo and redo', async () => {
    await table.scores('Aloe').first().click();
    await table.press('-', '1', '0', 'Enter', '7', 'ArrowRight', 'Delete');
    await expect(table.scores('Aloe')).toHaveText(['−10', '2', '3']);
    await expect(table.scores('Balm')).toHaveText(['7', '0', '6']);
    await table.press('Control+z', 'Control+z', 'Control+y');
    await expect(table.scores('Balm')).toHaveText(['7', '5', '6']);
  });

  await test.step('refuse what is no score', async () => {
    await table.press('1', '1', 'Enter');
    await expect(page.getByText('“11” is not a score')).toBeVisible();
    await table.press('Escape');
    await expect(table.scores('Balm')).toHaveText(['7', '5', '6']);
  });

  await test.step('copy a block and paste it', async () => {
    await table.press('Shift+ArrowRight', 'Control+c', 'ArrowUp', 'Control+v');
    await expect(table.scores('Aloe')).toHaveText(['−10', '7', '5']);
    await table.expectSaved();
  });

  await test.step('keep a score through an outage and a rival change', async () => {
    network.cut();
    await table.press('9', 'Enter');
    await expect(page.getByText('Your latest scores are not saved yet')).toBeVisible();
    await upload('Product,Dryness\nAloe,-1\nBalm,-2');
    network.restore();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText('has changed this score meanwhile: Aloe × Dryness')).toBeVisible();
    await page.getByRole('button', { name: 'Save mine anyway' }).click();
    await table.expectSaved();
    await page.reload();
    await expect(table.scores('Aloe')).toHaveText(['−10', '9', '5']);
    await expect(table.scores('Balm')).toHaveText(['7', '−2', '6']);
  });

  await test.step('an export and a link wait for the save', async () => {
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    await page.route(`**${editScores.path}`, (route) => released.then(() => route.continue()), {
      times: 1,
    });
    await table.scores('Aloe').first().click();
    await table.press('8');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'CSV' }).click();
    await expect(page.getByText('Saving')).toBeVisible();
    release();
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(
      /Aloe\W+(\w+\W+)?8\W+9\W+5/,
    );

    await table.scores('Aloe').first().click();
    await table.press('4');
    await page.getByRole('main').getByRole('link', { name: 'Import', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Import and export');
    await table.open();
    await expect(table.scores('Aloe')).toHaveText(['4', '9', '5']);
  });

  await test.step('render only what is in view, and filter', async () => {
    await upload(toCsv(largeScoreTable(300, 60)));
    await table.open();
    await table.grid.press('Control+End');
    await expect(table.grid.getByRole('link', { name: 'Product 300' })).toBeInViewport();
    await expect(table.grid.getByRole('link', { name: 'Redness' })).toBeInViewport();
    expect(await table.grid.getByRole('gridcell').count()).toBeLessThan(1000);
    await page.getByRole('searchbox', { name: 'Search products' }).fill('balm');
    await page.getByRole('searchbox', { name: 'Search indicators' }).fill('ness');
    await expect(table.grid.getByRole('gridcell')).toHaveText(['−2', '6']);
  });
});
