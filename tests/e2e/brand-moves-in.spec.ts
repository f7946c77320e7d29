import { saveBrand } from '@/core/contract/brand';
import { saveRegion } from '@/core/contract/regions';
import { toLocale } from '@/core/domain/locale';
import { blankPng } from '../support/logo';
import { CataloguePage } from './pages/catalogue-page';
import { ImportPage } from './pages/import-page';
import { MixingPage } from './pages/mixing-page';
import { OfferPage } from './pages/offer-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

test.use({ serverEnv: { SAMPLE_CATALOGUE: 'false' } });

const LIST = `SKU;Product name;Type;Copy;Ingredients;Checked;Keeps;At most;Dry skin
A-1;Barrier base;Base;A rich base.;Aqua, Squalane;yes;60;;8
A-2;Panthenol booster;Active;Soothes.;Aqua, Panthenol;yes;30;10;6`;
const MEANINGS = {
  Copy: 'description',
  Checked: 'assessed',
  Keeps: 'daysAfterMixing',
  'At most': 'maxShare',
};

test('an empty installation gets from a list of its own to a branded, labelled jar', async ({
  app,
  page,
  server,
  newDevice,
}) => {
  const admin = await server.apiAs(server.admin);
  const region = await admin.call(saveRegion, {
    body: { name: 'North', defaultLocale: toLocale('en_GB'), enabled: true },
  });
  await admin.call(saveBrand, {
    body: { name: 'Belle Peau', colour: '#7A1F3D', logo: blankPng(40) },
  });
  const [files, catalogue, offer] = [
    new ImportPage(page),
    new CataloguePage(page),
    new OfferPage(page),
  ];
  await app.signIn(server.admin);

  await test.step('the list is mapped and imported', async () => {
    await files.open();
    await files.choose(LIST);
    for (const [heading, meaning] of Object.entries(MEANINGS)) {
      await page.getByLabel(`Meaning of “${heading}”`).selectOption(meaning);
    }
    await expect(files.rows('New entries').filter({ hasText: 'booster' })).toContainText(
      'Maximum share',
    );
    await files.apply();
  });

  await test.step('each gap leads to its fix', async () => {
    const mend = (gap: string) =>
      page.getByRole('region', { name: gap }).getByRole('link').first().click();
    await catalogue.link('Catalogue check').click();
    await expect(page.getByRole('region', { name: 'offered nowhere' })).toBeVisible();
    await mend('Bases without proper jar sizes');
    await catalogue.button('Add jar size').click();
    await page.getByLabel('Price: North').fill('24,50 €');
    await page.getByLabel('Photo', { exact: true }).setInputFiles('tests/fixtures/logo.jpg');
    await expect(page.getByRole('img', { name: 'Photo' })).toBeVisible();
    await catalogue.button('Save').click();
    await mend('Skin indicators with missing texts');
    await catalogue.text('Description', 'en').fill('Tight and flaky.');
    await catalogue.button('Save').click();
    await mend('Products that are offered nowhere');
    for (const name of ['Barrier base', 'Panthenol booster']) await offer.cells(name).click();
    await catalogue.button('Save').click();
    await expect(page.getByText('You have unsaved changes.')).toBeHidden();
    await page.goBack();
    await expect(page.getByText('The catalogue is ready')).toBeVisible();
  });

  await test.step('a consultant mixes and labels a jar offline', async () => {
    const tablet = await newDevice();
    const [wizard, bench] = [new WizardPage(tablet.page), new MixingPage(tablet.page)];
    await tablet.app.signIn(await server.addAccount('APP_USER', { regionId: region.id }));
    await tablet.app.waitUntilReadyForOffline();
    await tablet.app.goTo('Shelf');
    await tablet.page.getByRole('main').getByRole('link', { name: 'Prices' }).click();
    await bench.button('Currency and fee').click();
    await bench.button('Save').click();
    await bench.button('Set the price: Barrier base').click();
    await bench.button('Use this price').click();
    await expect(wizard.dialog.getByLabel('Price (EUR)')).toHaveValue('24.50');
    await expect(wizard.dialog.getByLabel('For how many ml')).toBeFocused();
    await tablet.page.keyboard.type('50');
    await bench.button('Save').click();
    await expect(wizard.dialog).toBeHidden();

    tablet.network.cut();
    await wizard.startNew();
    await wizard.choose('Dry skin');
    await wizard.button('Propose a formula').click();
    await wizard.goTo('Suggestions');
    const card = tablet.page.getByRole('listitem').filter({ has: wizard.card('Barrier base') });
    await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 96);
    await wizard.button('About Barrier base').click();
    await expect(wizard.dialog.locator('img')).toBeVisible();
    await tablet.page.keyboard.press('Escape');
    await wizard.goTo('Summary');
    await wizard.button('Generate PDF').click();
    const preview = wizard.section('Preview');
    await expect(preview.getByRole('heading').first()).toHaveCSS('color', 'rgb(122, 31, 61)');
    await expect(preview.locator('img')).toBeVisible();
    await wizard.button('Cancel').click();
    await wizard.button('Save and mix').click();
    for (const name of ['Barrier base', 'Panthenol booster']) await bench.tick(name);
    const label = await bench.print('Finish and print the label');
    for (const words of ['Belle Peau', 'Squalane', 'Panthenol', 'Best used before'])
      expect(label).toContain(words);
  });
});
