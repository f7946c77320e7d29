import { getAvailable, getDisallowed } from '@/core/contract/offer';
import { FormulasPage } from './pages/formulas-page';
import { ImportPage } from './pages/import-page';
import { OfferPage } from './pages/offer-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const TABLE = `Product Name;Kind;Winter itch
Aurora base;BASE;5
Aurora birch sap;ACTIVE;6
Aurora oat extract;ACTIVE;9
Aurora acid;ACTIVE;-4`;

test('an imported product is offered, ranked on a tablet, and then banned', async ({
  app,
  page,
  server,
  newDevice,
}) => {
  await app.signIn(await server.addAccount());
  const office = await newDevice(DESKTOP);
  const offer = new OfferPage(office.page);
  const wizard = new WizardPage(page);
  const suggested = wizard.section('Actives').getByRole('checkbox');

  await office.app.signIn(server.admin);
  await new ImportPage(office.page).importTable(TABLE);
  await office.app.goTo('Available products');
  await offer.search('aurora');
  await offer.selectAll();
  await offer.save();

  await wizard.startNew();
  await wizard.choose('Winter itch');
  await wizard.next('Suggestions');
  await expect(suggested).toHaveCount(2);
  await expect(suggested.first()).toHaveAccessibleName('Aurora oat extract');
  await expect(page.getByText('Not available in your region')).toBeHidden();
  await wizard.choose('Aurora base', 'Aurora oat extract');
  await wizard.goTo('Summary');
  await wizard.save();

  await office.app.goTo('Disallowed products');
  await offer.product('Aurora oat extract').check();
  await offer.save();

  await wizard.startNew();
  await wizard.choose('Winter itch');
  await wizard.next('Suggestions');
  await expect(suggested).toHaveCount(1);
  await expect(suggested).toHaveAccessibleName('Aurora birch sap');

  const formulas = new FormulasPage(page);
  await formulas.open();
  await formulas.edit(formulas.card(1));
  await wizard.expectStage('Summary');
  await expect(wizard.section('Personal cream')).toContainText(
    /Aurora oat extract.*Withdrawn from use/,
  );
});

test.describe('with several regions', () => {
  test.use(DESKTOP);
  test.beforeEach(async ({ server }) => {
    const regions = ['North', 'South'].map((name) => ({ name, defaultLocale: 'en_GB' }));
    const rows = regions.map((region) => ({ ...region, enabled: 1 as const }));
    await server.db.insertInto('regions').values(rows).execute();
  });

  test('a local administrator edits the managed regions only', async ({ app, page, server }) => {
    const local = await server.addAccount('LOCAL_ADMIN', { managedRegionIds: [2, 3] });
    const offer = new OfferPage(page);
    await app.signIn(local);
    await app.goTo('Available products');
    await expect(offer.region.getByRole('option')).toHaveText([/./, 'North', 'South']);

    await offer.region.selectOption('North');
    await offer.selectAll();
    await offer.region.selectOption('South');
    await page.getByRole('button', { name: 'Discard changes' }).click();
    await offer.product('Calming serum').check();
    await offer.save();

    await expect(offer.region).toHaveValue('');
    const { regionProductMap } = await (await server.apiAs(local)).call(getAvailable);
    expect(regionProductMap).toEqual({ 2: [], 3: [expect.any(Number)] });
  });

  test('the matrix bans by pointer and by keyboard', async ({ app, page, server }) => {
    const offer = new OfferPage(page);
    await app.signIn(server.admin);
    await app.goTo('Bans by region');
    await offer.search('calming serum');
    const cells = offer.cells('Calming serum');
    await cells.first().click();
    for (const key of ['End', 'Space']) await page.keyboard.press(key);
    await offer.save();

    await expect(cells.nth(1)).toHaveAccessibleName('Allowed');
    await expect(cells.nth(2)).toHaveAccessibleName('Disallowed');
    const { regionProductMap } = await (await server.apiAs(server.admin)).call(getDisallowed);
    expect(Object.values(regionProductMap).map((ids) => ids.length)).toEqual([1, 0, 1]);
  });
});
