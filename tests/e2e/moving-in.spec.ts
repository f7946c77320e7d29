import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { ClientsPage } from './pages/clients-page';
import { expect, test } from './support/fixtures';

test('a salon imports its clients, merges a second card, and exports', async ({
  app,
  page,
  server,
}) => {
  await app.signIn(await server.addAccount());
  const clients = new ClientsPage(page);
  const main = page.getByRole('main');
  const file = page.getByLabel('Choose a file');
  await app.goTo('Clients');
  await page.getByRole('link', { name: 'Import clients' }).click();

  const buffer = Buffer.from('Name,Birthday\nAl Bo,03/04/1986');
  await file.setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('radio', { name: '4 March 1986' }).check();
  await expect(main).toContainText(/New clients: 1.*4 March 1986/);

  await file.setInputFiles('tests/fixtures/clients.csv');
  await expect(page.getByLabel('Rows 4 and 6 are one person: Testa Müßig')).toBeChecked();
  await expect(main).toContainText('Row 7: a spreadsheet rounded the phone number to “1,51E+09”');
  await clients.button('Add 3 clients').click();
  await page.getByRole('link', { name: 'All clients' }).click();
  await expect(clients.rows).toHaveCount(3);

  await clients.button('New client').click();
  await clients.form.fill({ name: 'Testa Muessig' });
  await expect(clients.form.dialog).toContainText(/A card with this name.*0151 0000001/);
  await clients.form.save({ cautions: ['Pregnancy'] });
  await page.getByRole('link', { name: 'All clients' }).click();
  await clients.button('Review').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Testa Müßig' }).click();
  await clients.button('Compare and merge').click();
  await clients.button('Merge cards').click();
  await clients.button('Keep “Testa Müßig”').click();
  await expect(clients.details).toContainText(/Pregnancy.*Nussallergie/s);
  await clients.button('Mark as read').click();
  await expect(main).not.toContainText('Read this imported note');

  await app.goTo('My salon');
  await page.getByRole('link', { name: 'Export the salon' }).click();
  const downloading = page.waitForEvent('download');
  await clients.button('Download the file').click();
  const files = unzipSync(await readFile(await (await downloading).path()));
  expect(strFromU8(files['clients.csv'])).toMatch(/"Testa Müßig".*"Pregnancy".*"Nussallergie/);
  expect(JSON.parse(strFromU8(files['salon.json'])).clients).toHaveLength(3);
});
