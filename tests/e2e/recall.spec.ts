import type { Page } from '@playwright/test';
import { getProducts } from '@/core/contract/products';
import { createRecall } from '@/core/contract/recalls';
import { readMailFolder } from '../support/mailbox';
import { Tour } from './accessibility/tour';
import { MixingPage } from './pages/mixing-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

const BASE = 'Soothing barrier base';
const MESSAGE = 'The preservative has failed. Ask clients to bring the jar back.';

const namesIn = (page: Page, group: RegExp) =>
  page.getByRole('group', { name: group }).getByRole('listitem').getByRole('link');

test('a lot is recalled across three salons, one of them offline', async ({
  server,
  newDevice,
}) => {
  const secrets: string[] = [];
  // Only the tablet that goes offline needs to install the app.
  const { app, page } = await newDevice({ serviceWorkers: 'block' });
  async function salonWith(
    lots: Record<string, string>,
    serviceWorkers: 'allow' | 'block' = 'block',
  ) {
    const account = await server.addAccount();
    const records = await recordsOf(server, account);
    const formulas = [];
    for (const [name, lot] of Object.entries(lots)) {
      const client = await records.addClient({ name });
      const formula = await records.addFormula(client, { on: '2025-04-06', cream: { [BASE]: 44 } });
      secrets.push(name, client, (await records.addBatch(formula, lot)).uuid);
      formulas.push(formula.uuid);
    }
    // The login that saved these would count as a tablet.
    await server.db.deleteFrom('logins').where('accountId', '=', account.id).execute();
    const device = await newDevice({ serviceWorkers });
    await device.app.signIn(account);
    return { ...device, ...account, bench: new MixingPage(device.page), formulas };
  }
  async function mix({ page: tablet, bench }: typeof online, lot: string) {
    await bench.lot(BASE).fill(lot);
    await bench.tick(BASE);
    return tablet.getByRole('button', { name: /^Finish/ });
  }
  const [online, offline, sound] = await Promise.all([
    salonWith({ 'Ada Exact': 'lot ab 2611', 'Bea Blank': '', 'Cleo Sound': 'ZX-9040' }),
    salonWith({ 'Dana Late': 'ZX-9040' }, 'allow'),
    salonWith({ 'Eva Sound': 'ZX-9040' }),
    app.signIn(server.admin),
  ]);
  const replies: Promise<string>[] = [];
  page.on('response', (reply) => {
    if (reply.url().includes('/secured/')) replies.push(reply.text().catch(() => ''));
  });
  const main = page.getByRole('main');

  await test.step('one salon mixes the lot offline, and the brand recalls it', async () => {
    await offline.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    offline.network.cut();
    await offline.page.goto(`/mixing?formula=${offline.formulas[0]}`);
    await (await mix(offline, 'AB2611')).click();
    await expect(offline.page).toHaveURL(/\/batch\?/);

    await app.goTo('Recalls');
    await page.getByRole('button', { name: 'New recall' }).click();
    await page.getByRole('combobox', { name: 'Product' }).selectOption({ label: BASE });
    await page.getByRole('textbox', { name: 'Message to the salons' }).fill(MESSAGE);
    await page.getByRole('button', { name: 'Recall and tell the salons' }).click();
    const lots = page.getByRole('textbox', { name: 'Lots' });
    await expect(lots).toHaveAttribute('aria-invalid', 'true');
    await lots.fill('AB-2611, QR-77\n');
    await page.getByRole('button', { name: 'Recall and tell the salons' }).click();
    await expect(main).toContainText('Jars that hold it: 1 · Jars that may: 1');
    await expect(page.getByRole('row', { name: offline.email })).toContainText('last contact');
    await expect
      .poll(async () => (await readMailFolder(server.dataDir)).map(({ to }) => to))
      .toEqual([online.email]);
  });

  await test.step('each tablet lists exactly its own clients', async () => {
    await Promise.all([online.app.resume(), sound.app.resume()]);
    await expect(namesIn(online.page, /^Jars that hold/)).toHaveText(['Ada Exact']);
    await expect(namesIn(online.page, /^Jars that may/)).toHaveText(['Bea Blank']);
    await expect(sound.page.getByRole('main')).toContainText('No jar on this device is affected');
    await online.page.getByRole('group', { name: 'Ada Exact' }).getByLabel('Told').click();
    await expect(online.page.getByRole('main')).toContainText('1 of 2 told');
    await new Tour({ app: online.app, server }).check('a call list');

    offline.network.restore();
    await offline.page.goto('/');
    await expect(namesIn(offline.page, /^Jars that/)).toHaveText(['Dana Late']);
    await Promise.all([offline.app.expectSynced(), online.app.expectSynced()]);
  });

  await test.step('offline again, the jar warns and the bench refuses the lot', async () => {
    const { page: tablet, bench } = offline;
    offline.network.cut();
    await tablet.goBack();
    await expect(tablet.getByRole('main')).toContainText(`${BASE} has been recalled`);
    await tablet.getByRole('button', { name: /sheet/i }).click();
    expect(await bench.print('Print anyway')).toContain('has been recalled');

    await new Tour({ app: offline.app, server }).go(
      `/mixing?formula=${offline.formulas[0]}`,
      'Mixing',
    );
    const finish = await mix(offline, 'ab-2611');
    await expect(bench.step(BASE)).toHaveAccessibleName(/Recalled\. Do not use/);
    await expect(finish).toBeDisabled();
    await bench.lot(BASE).fill('ZX-9040');
    await expect(finish).toBeEnabled();
    await offline.app.goTo('Shelf');
    await expect(tablet.getByRole('main')).toContainText('Recalled lots: AB-2611, QR-77');
  });

  await test.step('the brand sees the progress, and no client', async () => {
    await page.reload();
    await expect(main).toContainText(
      'Jars that hold it: 2 · Jars that may: 1 · Jars ticked off: 1',
    );
    await expect(main).toContainText('Tablets that have not heard: 0');
    await new Tour({ app, server }).check('an open recall');
    const received = (await Promise.all(replies)).join();
    expect(received).toContain(MESSAGE);
    expect(secrets.filter((secret) => received.includes(secret))).toEqual([]);
  });
});

test('withdrawing names the lots, and says when another recall still blocks the product', async ({
  app,
  page,
  server,
}) => {
  const admin = await server.apiAs(server.admin);
  const [product] = await admin.call(getProducts);
  for (const lots of [['AB-1'], ['AB-1', 'AB-2']]) {
    await admin.call(createRecall, {
      body: { productId: product?.id ?? 0, lots, message: MESSAGE },
    });
  }
  await app.signIn(server.admin);
  await app.goTo('Recalls');
  const withdraw = { name: 'Withdraw the recall' };
  const dialog = page.locator('dialog[open]');
  await page.getByRole('button', withdraw).first().click();
  await expect(dialog).toContainText('Recalled lots: AB-1, AB-2');
  await expect(dialog).toContainText('another recall');
  await dialog.getByRole('button', withdraw).click();
  await expect(page.getByRole('button', withdraw)).toHaveCount(1);

  await page.getByRole('button', withdraw).click();
  await expect(dialog).toContainText('Recalled lots: AB-1');
  await expect(dialog).not.toContainText('another recall');
});
