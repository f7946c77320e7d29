import { coldStart } from './support/cold-start';
import { expect, test } from './support/fixtures';

test('the knowledge pages work offline from a cold start', async ({
  app,
  network,
  consultant: _signedIn,
}) => {
  await app.waitUntilReadyForOffline();
  network.cut();
  let page = await coldStart(app.page, '/knowledge/products');

  await page.getByRole('searchbox').fill('RETINOL');
  await page.getByRole('link', { name: 'Retinol 2%' }).click();
  await expect(page).toHaveURL(/\/knowledge\/products\?id=\d+$/);
  await expect(page.getByRole('heading', { name: 'Retinol 2%' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Read more (English)' })).toHaveAttribute(
    'href',
    /^https:\/\//,
  );
  await expect(page.getByRole('region', { name: 'Helps with' })).toContainText('Wrinkles');

  await test.step('a bar leads to its own page, which has an address', async () => {
    const harms = page.getByRole('region', { name: 'Can worsen' });
    await harms.getByRole('button', { name: 'Redness -60' }).click();
    await expect(page).toHaveURL(/\/knowledge\/indicators\?id=\d+$/);
    page = await coldStart(page, page.url());
    const helpers = page.getByRole('region', { name: 'Products that help' });
    await expect(helpers.getByRole('button').first()).toHaveAccessibleName('Calming serum +90');
    await expect(helpers).toContainText('Niacinamide 30% +40');
    await expect(helpers).not.toContainText('Caffeine 5%');
  });

  await page.getByRole('searchbox').fill('no such thing');
  await expect(page.getByText('Nothing matches your search')).toBeVisible();
  await page.goto('/knowledge/products?id=999999');
  await expect(page.getByText('This entry is not in the catalogue')).toBeVisible();

  page = await coldStart(page, '/knowledge/personalization');
  await expect(page.getByRole('heading', { name: 'How to read the scores' })).toBeVisible();
});
