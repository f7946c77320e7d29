import { getIndicator, saveIndicator } from '@/core/contract/indicators';
import { getProduct, getProducts, saveProduct } from '@/core/contract/products';
import { named, postedIndicator, postedProduct } from '../support/catalogue-entries';
import { CataloguePage } from './pages/catalogue-page';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1440, height: 900 } });

test('an administrator adds a base, clones it and retires the starter catalogue', async ({
  app,
  page,
  server,
}) => {
  const catalogue = new CataloguePage(page);
  await app.signIn(server.admin);
  await app.goTo('Products');
  await catalogue.link('Add product').click();

  await test.step('the form starts with the defaults, and says what is wrong', async () => {
    await expect(page.getByRole('switch', { name: 'Enabled' })).not.toBeChecked();
    await expect(page.getByLabel('Usage')).toHaveValue('ACTIVE');
    await page.getByLabel('Category').selectOption('CARE');
    await expect(page.getByLabel('Usage')).toHaveValue('READY_PRODUCT');
    await page.getByLabel('Category').selectOption('MODULAR');
    await page.getByLabel('Usage').selectOption('BASE');
    await catalogue.button('Add jar size').click();
    await expect(page.getByLabel('Base (ml)')).toHaveValue('44.0');
    await expect(page.getByLabel('Jar holds (ml)')).toHaveValue('50.0');
    await expect(page.getByLabel('An active starts at (ml)')).toHaveValue('0.5');
    await expect(page.getByLabel('Step (ml)')).toHaveValue('1.0');
    await page.getByLabel('Step (ml)').fill('0');
    await catalogue.score('Dry skin').fill('11');
    await catalogue.button('Save').click();
    await expect(page.getByText('This text is required in English and in German.')).toHaveCount(4);
    await expect(page.getByText('The lowest value allowed is 0.1.')).toBeVisible();
    await expect(page.getByText('Check Dry skin.')).toBeVisible();
  });

  await catalogue.fillRequiredTexts('Velvet base');
  await page.getByLabel('Step (ml)').fill('0,5');
  await catalogue.score('Dry skin').fill('8');
  await catalogue.score('Dry skin').press('ArrowUp');
  await page.getByRole('switch', { name: 'Enabled' }).check();
  await catalogue.saveAndReturnTo('Products');

  await test.step('the filters are in the address, and outlast an editor', async () => {
    await catalogue.search('velvet');
    await expect(page).toHaveURL(/search=velvet/);
    await page.reload();
    await catalogue.link('Clone Velvet base').click();
    const namesakes = page.getByText('Another entry in use has this name');
    await expect(namesakes).toHaveCount(2);
    await catalogue.text('Name', 'en').fill('Velvet base light');
    await expect(namesakes).toHaveCount(1);
    await catalogue.saveAndReturnTo('Products');
    await expect(catalogue.names).toHaveText(['Velvet base', 'Velvet base light']);
    await catalogue.button('Details of Velvet base light').click();
    await expect(page.getByText('in steps of 0.5 ml')).toBeVisible();
    await expect(page.getByRole('listitem').filter({ hasText: 'Dry skin' })).toContainText('+9');
    await page.getByRole('switch', { name: 'Show Base' }).click();
    await expect(page.getByText('Nothing matches your search')).toBeVisible();
  });

  await test.step('a starter product is adopted on purpose', async () => {
    await page.goto('/admin/products?search=squalane');
    await catalogue.button('Details of Squalane').click();
    await catalogue.button('Adopt').click();
    await catalogue.dialog.getByRole('button', { name: 'Adopt' }).click();
    await expect(page.getByText('Adopted from the starter catalogue')).toBeVisible();
    await catalogue.link('Edit Squalane').click();
    await page.getByLabel('Category').selectOption('CARE');
    await expect(page.getByText('Its maximum share will no longer be checked')).toBeVisible();
    await page.getByLabel('Category').selectOption('MODULAR');
    await page.getByLabel('Usage').selectOption('ACTIVE');
    await page.getByRole('switch', { name: 'Enabled' }).uncheck();
    await catalogue.saveAndReturnTo('Products');
  });

  await page.goto('/admin/products?status=enabled&page=3');
  await catalogue.button('Retire starter catalogue').click();
  await expect(catalogue.dialog).toContainText('afterwards: 2 products and 1 skin indicator.');
  await catalogue.button('Retire').click();
  await expect(catalogue.names).toHaveText(['Velvet base', 'Velvet base light']);
  await expect(catalogue.button('Retire starter catalogue')).toBeHidden();
});

test.describe('in an empty catalogue', () => {
  test.use({ serverEnv: { SAMPLE_CATALOGUE: 'false' } });

  test('a stale save keeps the input, and shows what changed', async ({ app, page, server }) => {
    const colleague = await server.apiAs(server.admin);
    const dryness = await colleague.call(saveIndicator, { body: postedIndicator('Dryness') });
    const { id } = await colleague.call(saveProduct, { body: postedProduct('Oil') });
    const catalogue = new CataloguePage(page);
    await app.signIn(server.admin);
    await page.goto(`/admin/edit/products?id=${id}`);
    await catalogue.text('Name', 'en').fill('Rose oil');

    await colleague.call(saveProduct, {
      body: postedProduct('Oil', { id, names: named('Lotion') }),
    });
    const stored = await colleague.call(getIndicator, { query: { id: dryness.id } });
    await colleague.call(saveIndicator, {
      body: { ...stored, indicatorToProductEvaluation: { [id]: 6 } },
    });
    await catalogue.button('Save').click();

    const changes = page.getByRole('table', { name: 'What changed' }).getByRole('row');
    await expect(changes.nth(1).getByRole('cell')).toHaveText(['Oil', 'Lotion', 'Rose oil']);
    await expect(changes.filter({ hasText: 'Score: Dryness' })).toContainText('+6');
    await expect(catalogue.text('Name', 'en')).toHaveValue('Rose oil');
    await expect(catalogue.score('Dryness')).toHaveValue('6');
    await catalogue.saveAndReturnTo('Products');

    expect(await colleague.call(getProduct, { query: { id } })).toMatchObject({
      names: [{ value: 'Lotion DE' }, { value: 'Rose oil' }],
      productToIndicatorEvaluation: { [dryness.id]: 6 },
    });
  });

  test('an editor loses nothing to a slip or to the network', async ({
    app,
    page,
    server,
    network,
  }) => {
    const api = await server.apiAs(server.admin);
    await api.call(saveProduct, { body: postedProduct('Oil') });
    const catalogue = new CataloguePage(page);
    await app.signIn(server.admin);
    await app.waitUntilReadyForOffline();
    await app.goTo('Skin indicators');
    await expect(page.getByText('There are no skin indicators yet')).toBeVisible();
    await catalogue.link('Add skin indicator').click();
    await catalogue.fillRequiredTexts('Shine');
    await catalogue.score('Oil').fill('-7');

    await catalogue.button('Cancel').click();
    await expect(catalogue.dialog).toContainText('Leave without saving?');
    await catalogue.dialog.getByRole('button', { name: 'Cancel' }).click();

    network.failWith((request) => (request.startsWith('POST') ? 'loseReply' : undefined));
    await catalogue.button('Save').click();
    await expect(page.getByText('The server cannot be reached.')).toBeVisible();
    network.restore();
    await catalogue.saveAndReturnTo('Skin indicators');
    await expect(catalogue.names).toHaveText(['Shine']);
    const [oil] = await api.call(getProducts);
    expect(Object.values(oil?.productToIndicatorEvaluation ?? {})).toEqual([-7]);

    network.cut();
    await page.reload();
    await expect(page.getByText('The back office needs a connection')).toBeVisible();
    network.restore();
    await catalogue.button('Try again').click();
    await expect(catalogue.names).toHaveText(['Shine']);
  });
});
