import { getBrand, saveBrand } from '@/core/contract/brand';
import { blankPng } from '../support/logo';
import { expect, test } from './support/fixtures';

test('a brand’s name, colour and pictures reach a visitor, and stay offline', async ({
  app,
  page,
  server,
  newDevice,
}) => {
  await app.signIn(server.admin);
  await app.goTo('Brand');
  await page.getByLabel('Brand name').fill('Belle Peau');
  await page.getByLabel('Accent colour').fill('#7A1F3D');
  const buffer = Buffer.from(blankPng(40).split(',')[1], 'base64');
  for (const picker of await page.locator('input[type=file]').all()) {
    await picker.setInputFiles({ name: 'mark.png', mimeType: 'image/png', buffer });
  }
  await expect(page.getByRole('img', { name: 'Logo' })).toHaveCount(2);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page).toHaveTitle('Brand · Belle Peau');

  const visitor = await newDevice();
  await visitor.page.goto('/auth');
  await expect(visitor.page).toHaveTitle(/Belle Peau$/);
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const readManifest = () =>
    visitor.page.evaluate(async () => (await fetch('/manifest.webmanifest')).json());
  expect((await readManifest()).icons).toMatchObject([{ sizes: '512x512' }]);

  visitor.network.cut();
  await visitor.page.reload();
  await expect(visitor.page.getByRole('banner')).toContainText('Belle Peau');
  await expect(visitor.page.getByRole('img', { name: 'Belle Peau' })).toBeVisible();
  const heading = visitor.page.getByRole('heading', { level: 1 });
  await expect(heading).toHaveCSS('color', 'rgb(122, 31, 61)');
  await visitor.page.emulateMedia({ colorScheme: 'dark' });
  await expect(heading).not.toHaveCSS('color', /rgb\((122, 31, 61|162, 205, 180)\)/);
  expect((await readManifest()).name).toBe('Belle Peau');
});

test('a page that stays open after a save keeps a colleague’s later change', async ({
  app,
  page,
  server,
}) => {
  const colleague = await server.apiAs(await server.addAccount('ADMIN'));
  const save = page.getByRole('button', { name: 'Save' });
  await app.signIn(server.admin);
  await app.goTo('Brand');
  await page.getByLabel('Brand name').fill('Mine');
  await save.click();
  await expect(page).toHaveTitle('Brand · Mine');
  await colleague.call(saveBrand, {
    body: { ...(await colleague.call(getBrand)), name: 'Theirs' },
  });

  await page.getByLabel('Accent colour').fill('#7a1f3d');
  await save.click();
  await expect(page.getByLabel('Brand name')).toHaveValue('Theirs');
  await save.click();
  await expect
    .poll(() => colleague.call(getBrand))
    .toMatchObject({ name: 'Theirs', colour: expect.stringMatching(/7a1f3d/i) });
});
