import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { Tour } from './accessibility/tour';
import { ClientsPage } from './pages/clients-page';
import { MixingPage } from './pages/mixing-page';
import { PeoplePage } from './pages/people-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

const BASE = 'Soothing barrier base';
const ACTIVE = 'Panthenol 40%';
const CLEANSER = 'Gentle cleansing milk';
const OWNER = { email: 'iris@example.com', password: 'linden blossom tea' };

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function fillIn(page: Page, opener: string, fields: Record<string, string>, send = 'Save') {
  await press(page, opener);
  const dialog = page.getByRole('dialog').last();
  for (const [label, value] of Object.entries(fields)) {
    await dialog.getByLabel(label, { exact: true }).fill(value);
  }
  await dialog.getByRole('button', { name: send, exact: true }).click();
}

async function download(page: Page, button: string) {
  const downloading = page.waitForEvent('download');
  await press(page, button);
  return readFile(await (await downloading).path());
}

test('a new salon gets from its invitation to its first month’s file', async ({
  app,
  page,
  server,
  newDevice,
}) => {
  test.slow();
  const colleague = await server.addAccount('APP_USER', { name: 'Bea', surname: 'Nowak' });
  const other = await newDevice();
  const clients = new ClientsPage(page);
  const [main, otherMain] = [page.getByRole('main'), other.page.getByRole('main')];
  const tour = new Tour({ app, server });

  await test.step('the owner is invited, and sets a letterhead', async () => {
    await other.app.signIn(server.admin);
    await other.app.goTo('Registered users');
    const addresses = { 'E-mail addresses': OWNER.email };
    await fillIn(other.page, 'Invite several', addresses, 'Create and invite');
    const [link] = /http\S+/.exec(await new PeoplePage(other.page).takeInvitation());
    await other.app.logOut();
    await app.acceptInvitation(link, OWNER);
    await app.goTo('My salon');
    await press(page, 'Edit letterhead');
    await page.getByRole('dialog').getByLabel('Company').fill('Studio Iris');
    await press(page, 'Save');
  });

  const clientUuid = await test.step('the clients come from a spreadsheet', async () => {
    await main.getByRole('link', { name: 'Import clients' }).click();
    const file = page.getByLabel('Choose a file');
    const buffer = Buffer.from('Name,Birthday\nAl Bo,03/04/1986');
    await file.setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
    await page.getByRole('radio', { name: '4 March 1986' }).check();
    await expect(main).toContainText(/New clients: 1.*4 March 1986/);

    await file.setInputFiles('tests/fixtures/clients.csv');
    await expect(page.getByLabel('Rows 4 and 6 are one person: Testa Müßig')).toBeChecked();
    await expect(main).toContainText('Row 7: a spreadsheet rounded the phone number to “1,51E+09”');
    await press(page, 'Add 3 clients');
    await page.getByRole('link', { name: 'All clients' }).click();
    await expect(clients.rows).toHaveCount(3);
    await clients.openClient("Probe O'Muster");
    return /[\da-f-]{36}/.exec(page.url())[0];
  });

  await test.step('the shelf and the prices are set once', async () => {
    await app.goTo('Shelf');
    const bottle = { Lot: 'NA-245', 'Expiry (optional)': '2020-01-31' };
    await fillIn(page, `Note the bottle: ${BASE}`, bottle);
    await expect(main).toContainText('This bottle expired on 31 January 2020');
    await main.getByRole('link', { name: 'Prices' }).click();
    await fillIn(page, 'Currency and fee', { 'Fee per jar': '5' });
    await fillIn(page, `Set the price: ${BASE}`, {
      'Price (EUR)': '1,250',
      'Cost (EUR)': '7.77',
      'For how many ml': '100',
    });
    await expect(page.getByRole('dialog')).toContainText('Type an amount like 12.50');
    await tour.check('a refused price');
    await page.getByLabel('Price (EUR)').fill('12,50');
    await press(page, 'Save');
    await fillIn(page, `Set the price: ${ACTIVE}`, { 'Price (EUR)': '0.85' });
    await fillIn(page, `Set the price: ${CLEANSER}`, { 'Price (EUR)': '19.90' });
    await expect(main).toContainText('€19.90 per piece');
    await expect(main).not.toContainText('7.77');
    await app.expectSynced();
  });

  const records = await recordsOf(server, OWNER);
  const formula = await records.addFormula(clientUuid, {
    on: '2025-04-06',
    conditions: { 'Dry skin': 'HIGH', Redness: 'HIGH' },
    cream: { [BASE]: 44, [ACTIVE]: 2 },
    cleansers: [CLEANSER],
  });

  await test.step('a colleague is invited, agrees, and sees the clients', async () => {
    await app.goTo('My salon');
    await fillIn(page, 'Invite a colleague', { 'E-mail': colleague.email }, 'Invite');
    await expect(main).toContainText(`${colleague.email} has yet to agree.`);
    await other.app.signIn(colleague);
    await expect(other.page.getByText('waits for your answer')).toBeVisible();
    await other.app.goTo('My salon');
    await fillIn(other.page, 'Agree', {}, 'Agree');
    await expect(otherMain).toContainText('Studio Iris');
    await other.app.goTo('Clients');
    await expect(otherMain).toContainText('Testa Müßig');
  });

  await test.step('the colleague’s jar has the shelf’s lot and a price, and shows no cost', async () => {
    const bench = new MixingPage(other.page);
    await other.page.goto(`/mixing?formula=${formula.uuid}`);
    await expect(bench.lot(BASE)).toHaveValue('NA-245');
    await expect(bench.step(BASE)).toHaveAccessibleName(/expired/);
    await expect(otherMain).toContainText('Price €12.20');
    await bench.lot(ACTIVE).fill('PA-1');
    await other.page.getByRole('switch', { name: CLEANSER }).click();
    await expect(otherMain).toContainText('Price €32.10');
    await expect(otherMain).not.toContainText(/7\.77|3\.42/);
    await new Tour({ app: other.app, server }).check('a priced jar at the bench');
    await fillIn(other.page, 'Note on the shelf', {});
    await expect(bench.button('Note on the shelf')).toBeHidden();
    await bench.tick(BASE);
    await bench.tick(ACTIVE);
    expect(await bench.print('Finish and print the label')).toMatch(/Studio Iris/i);
    await expect(otherMain).toContainText('Price €32.10');
    await fillIn(other.page, 'Correct a lot', { [`Lot of ${BASE}`]: 'RT/77' });
    await expect(otherMain).toContainText('Corrected from NA-245');
    await other.app.expectSynced();
  });

  await test.step('the owner’s file has the month’s volumes, takings and costs', async () => {
    await page.goto('/takings');
    await expect(page.getByRole('row', { name: 'Total' })).toHaveText('Total146.01€32.10');
    expect(
      String(await download(page, 'Download CSV'))
        .trim()
        .split('\r\n'),
    ).toEqual([
      'Product,Jars,ml,Pieces,Takings (EUR),Cost (EUR)',
      `${CLEANSER},,,1,19.90,`,
      `${ACTIVE},1,2.0,,1.70,`,
      `${BASE},1,44.0,,5.50,3.42`,
      'Fee per jar,1,,,5.00,',
      'Total,1,46.0,1,32.10,3.42',
      'Jars without a full cost: 1. The costs lack those amounts.',
    ]);
  });

  await test.step('the corrected lot is found, and the first one is listed apart', async () => {
    await app.goTo('Jars');
    await page.getByLabel('Product', { exact: true }).selectOption(BASE);
    await page.getByLabel('Lot', { exact: true }).fill('NA-245');
    const similar = page.getByRole('region', { name: 'Similar lots, to check' });
    await expect(similar.getByRole('article')).toHaveCount(1);
    await page.getByLabel('Lot', { exact: true }).fill('Lot 0rt-77');
    await expect(main).toContainText('1 jar · 1 client');
  });

  await test.step('a second card is merged, and the salon is exported', async () => {
    await app.goTo('Clients');
    await press(page, 'New client');
    await clients.form.fill({ name: 'Testa Muessig' });
    await expect(clients.form.dialog).toContainText(/A card with this name.*0151 0000001/);
    await clients.form.save({ cautions: ['Pregnancy'] });
    await page.getByRole('link', { name: 'All clients' }).click();
    await press(page, 'Review');
    await page.getByRole('dialog').getByRole('link', { name: 'Testa Müßig' }).click();
    for (const name of ['Compare and merge', 'Merge cards', 'Keep “Testa Müßig”'])
      await press(page, name);
    await expect(clients.details).toContainText(/Pregnancy.*Nussallergie/s);
    await press(page, 'Mark as read');
    await expect(main).not.toContainText('Read this imported note');

    await app.goTo('My salon');
    await page.getByRole('link', { name: 'Export the salon' }).click();
    const files = unzipSync(await download(page, 'Download the file'));
    expect(strFromU8(files['clients.csv'])).toMatch(/Testa Müßig.*Pregnancy.*Nussallergie/);
    expect(JSON.parse(strFromU8(files['salon.json'])).clients).toHaveLength(3);
  });

  await test.step('the colleague’s tablet is marked as lost', async () => {
    await app.goTo('My salon');
    await expect(main).toContainText(`${colleague.email} joined the salon.`);
    await press(page, 'Devices');
    await fillIn(page, 'Mark as lost', {}, 'Mark as lost');
    await expect(page.getByText('Lost', { exact: true })).toBeVisible();
    await other.page.reload();
    await expect(other.page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  });

  await test.step('what has run out is flagged, swapped and no longer proposed', async () => {
    await page.goto('/shelf');
    await press(page, `Mark out of stock: ${ACTIVE}`);
    await expect(main).toContainText('Last lot: PA-1');
    await page.goto(`/formula?uuid=${formula.uuid}&stage=FORMULA`);
    await expect(main).toContainText('Out of stock');
    await press(page, `Swap ${ACTIVE}`);
    await page.getByRole('dialog').waitFor();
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
