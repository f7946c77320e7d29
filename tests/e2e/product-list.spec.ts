import { importScoreTable } from '@/core/contract/catalogue-files';
import { scoreFixture } from '../support/score-files';
import { ImportPage } from './pages/import-page';
import { expect, test } from './support/fixtures';

test.use({ serverEnv: { SAMPLE_CATALOGUE: 'false' }, viewport: { width: 1440, height: 900 } });

test('a brand maps its own list, applies what it saw, and undoes it', async ({
  app,
  page,
  server,
}) => {
  await app.signIn(server.admin);
  const files = new ImportPage(page);
  await files.open();
  await files.choose(scoreFixture('product-list.csv'));
  await expect(page.getByLabel('Meaning of “SKU”')).toHaveValue('articleNumber');
  await page.getByLabel('Meaning of “Notes”').selectOption('description');
  await page.getByLabel('Currency of prices').selectOption('EUR');
  await expect(files.rows('New entries').filter({ hasText: 'Panthenol booster' })).toContainText(
    /A-210.*18\.00 EUR.*new in spring/,
  );
  await expect(files.preview).toContainText('of 1,000 made-up consultations');

  const colleague = await server.apiAs(server.admin);
  const body = 'Name,Kind,Redness\nAcid booster,ACTIVE,1';
  await colleague.call(importScoreTable, { query: { create: true }, body });
  await page.getByRole('button', { name: 'Apply these changes' }).click();
  await expect(files.preview).toContainText('The catalogue has changed since the preview');
  await expect(files.preview).toContainText('2 new products');
  await files.apply();

  await page.getByRole('button', { name: 'Undo the last import' }).click();
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(page.getByText('The import has been undone')).toBeVisible();
  await files.choose(scoreFixture('product-list.csv'));
  await expect(page.getByLabel('Meaning of “Notes”')).toHaveValue('description');
  await expect(files.preview).toContainText('2 new products');
});

test('a shelf with nothing on offer blames no search', async ({ app, page, server }) => {
  await app.signIn(await server.addAccount());
  await app.goTo('Shelf');
  await expect(page.getByRole('main')).toContainText('No product is available in your region yet');
});
