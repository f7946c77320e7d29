import { getEvaluationData } from '@/core/contract/evaluations';
import { CataloguePage } from './pages/catalogue-page';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1440, height: 900 } });

test('an administrator adds a caution, and sets it and a maximum share on a product', async ({
  app,
  page,
  server,
}) => {
  const catalogue = new CataloguePage(page);
  await app.signIn(server.admin);
  await app.goTo('Cautions and limits');
  await catalogue.button('Add caution').click();
  await catalogue.text('Name', 'en').fill('Caffeine intolerance');
  await catalogue.text('Name', 'de').fill('Koffeinunverträglichkeit');
  await catalogue.button('Save').click();
  await expect(catalogue.dialog).toBeHidden();
  await expect(catalogue.names.filter({ hasText: 'Caffeine intolerance' })).toBeVisible();

  await catalogue.button('Edit Kojic acid').click();
  await page.getByLabel('Limit in the mix').fill('0,7');
  await catalogue.button('Save').click();
  await expect(page.getByRole('row', { name: 'Kojic acid' })).toContainText('0.7');

  await app.goTo('Products');
  await catalogue.search('green tea');
  await catalogue.link('Edit Green tea extract').click();
  await expect(page.getByText('A mix may hold 0.7%.')).toBeVisible();
  await expect(page.getByText('You have unsaved changes.')).toBeHidden();
  const sunscreen = page.getByRole('switch', { name: /sunscreen|sun protection/i });
  await expect(sunscreen).not.toBeChecked();
  await page.getByLabel('Time of use').selectOption('EVENING');
  await expect(sunscreen).toBeChecked();
  await catalogue.button('Add Caffeine intolerance').click();
  await page.getByLabel('Maximum share').fill('120');
  await catalogue.button('Save').click();
  await expect(page.getByText('The highest value allowed is 100.')).toBeVisible();
  await page.getByLabel('Maximum share').fill('2,5');
  await catalogue.saveAndReturnTo('Products');

  await test.step('a clone has them too', async () => {
    await catalogue.link('Clone Green tea extract').click();
    await catalogue.text('Name', 'en').fill('Green tea, strong');
    await catalogue.saveAndReturnTo('Products');
    await catalogue.button('Details of Green tea, strong').click();
    await expect(page.getByRole('table')).toContainText('Caffeine intolerance');
    const { products, cautions } = await (await server.apiAs(server.admin)).call(getEvaluationData);
    expect(products.at(-1)?.safety).toMatchObject({
      maxSharePercent: 2.5,
      cautionIds: expect.arrayContaining([cautions?.at(-1)?.id]),
    });
  });

  await app.goTo('Cautions and limits');
  await catalogue.button('Delete Caffeine intolerance').click();
  await catalogue.button('Delete').click();
  await expect(catalogue.dialog).toContainText('while products have it: Green tea');
});
