import { readFile } from 'node:fs/promises';
import { Tour } from './accessibility/tour';
import { MixingPage } from './pages/mixing-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

const BASE = 'Soothing barrier base';
const ACTIVE = 'Panthenol 40%';
const CLEANSER = 'Gentle cleansing milk';

test('a priced jar takes its lots from the shelf, is corrected, and reaches the month’s file', async ({
  app,
  page,
  server,
}) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const { uuid } = await records.addFormula(null, {
    on: '2025-04-06',
    conditions: { 'Dry skin': 'HIGH', Redness: 'HIGH' },
    cream: { [BASE]: 44, [ACTIVE]: 2 },
    cleansers: [CLEANSER],
  });
  await app.signIn(consultant);
  await app.expectSynced();
  const [bench, wizard] = [new MixingPage(page), new WizardPage(page)];
  const tour = new Tour({ app, server });
  const main = page.getByRole('main');
  async function fillIn(button: string, fields: Record<string, string>) {
    await bench.button(button).click();
    for (const [label, value] of Object.entries(fields)) {
      await wizard.dialog.getByLabel(label, { exact: true }).fill(value);
    }
    await bench.button('Save').click();
  }

  await test.step('the shelf and the prices are set once', async () => {
    await app.goTo('Shelf');
    await fillIn(`Note the bottle: ${BASE}`, { Lot: 'NA-245', 'Expiry (optional)': '2020-01-31' });
    await expect(main).toContainText('This bottle expired on 31 January 2020');
    await main.getByRole('link', { name: 'Prices' }).click();
    await fillIn('Currency and fee', { 'Fee per jar': '5' });
    await fillIn(`Set the price: ${BASE}`, {
      'Price (EUR)': '1,250',
      'Cost (EUR)': '7.77',
      'For how many ml': '100',
    });
    await expect(wizard.dialog).toContainText('Type an amount like 12.50');
    await tour.check('a refused price');
    await wizard.dialog.getByLabel('Price (EUR)').fill('12,50');
    await bench.button('Save').click();
    await fillIn(`Set the price: ${ACTIVE}`, { 'Price (EUR)': '0.85' });
    await fillIn(`Set the price: ${CLEANSER}`, { 'Price (EUR)': '19.90' });
    await expect(main).toContainText('€19.90 per piece');
    await expect(main).not.toContainText('7.77');
  });

  await test.step('the bench fills in the lot, warns, and shows the price without the cost', async () => {
    await page.goto(`/mixing?formula=${uuid}`);
    await expect(bench.lot(BASE)).toHaveValue('NA-245');
    await expect(bench.step(BASE)).toHaveAccessibleName(/expired/);
    await expect(main).toContainText('Price €12.20');
    await bench.lot(ACTIVE).fill('PA-1');
    await page.getByRole('switch', { name: CLEANSER }).click();
    await expect(main).toContainText('Price €32.10');
    await expect(main).not.toContainText(/7\.77|3\.42/);
    await tour.check('a priced jar at the bench');
    await fillIn('Note on the shelf', {});
    await expect(bench.button('Note on the shelf')).toBeHidden();
    await bench.tick(BASE);
    await bench.tick(ACTIVE);
    await bench.print('Finish and print the label');
    await expect(main).toContainText('Price €32.10');
  });

  await test.step('a corrected lot is found, and the first one is listed apart', async () => {
    await fillIn('Correct a lot', { [`Lot of ${BASE}`]: 'RT/77' });
    await expect(main).toContainText('Corrected from NA-245');
    await app.goTo('Jars');
    await page.getByLabel('Product', { exact: true }).selectOption(BASE);
    await page.getByLabel('Lot', { exact: true }).fill('NA-245');
    await expect(wizard.section('Similar lots, to check').getByRole('article')).toHaveCount(1);
    await page.getByLabel('Lot', { exact: true }).fill('Lot 0rt-77');
    await expect(main).toContainText('1 jar · 0 clients');
  });

  await test.step('the month’s file has the volumes, takings and costs', async () => {
    await page.goto('/takings');
    await expect(page.getByRole('row', { name: 'Total' })).toHaveText('Total146.01€32.10');
    const download = page.waitForEvent('download');
    await bench.button('Download CSV').click();
    expect((await readFile(await (await download).path(), 'utf8')).trim().split('\r\n')).toEqual([
      'Product,Jars,ml,Pieces,Takings (EUR),Cost (EUR)',
      `${CLEANSER},,,1,19.90,`,
      `${ACTIVE},1,2.0,,1.70,`,
      `${BASE},1,44.0,,5.50,3.42`,
      'Fee per jar,1,,,5.00,',
      'Total,1,46.0,1,32.10,3.42',
    ]);
  });

  await test.step('what has run out is flagged, swapped and no longer proposed', async () => {
    await main.getByRole('link', { name: 'Shelf' }).click();
    await bench.button(`Mark out of stock: ${ACTIVE}`).click();
    await expect(main).toContainText('Last lot: PA-1');
    await page.goto(`/formula?uuid=${uuid}&stage=FORMULA`);
    await expect(main).toContainText('Out of stock');
    await bench.button(`Swap ${ACTIVE}`).click();
    await wizard.dialog.waitFor();
    await tour.check('the swaps');
    await tour.press(/^Use this/);
    await expect(main).not.toContainText(ACTIVE);
    await main
      .getByRole('button', { name: /^Propose/ })
      .first()
      .click();
    await expect(main.getByRole('button', { name: /^Swap/ }).nth(4)).toBeVisible();
    await expect(main).not.toContainText(ACTIVE);
  });
});
