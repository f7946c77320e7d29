import type { Role } from '@/core/domain/roles';
import { coldStart } from './support/cold-start';
import { expect, test } from './support/fixtures';

test('signing in returns to the address that was asked for', async ({ app, page, server }) => {
  await page.goto('/user/my-mixtures?search=12e3');
  await app.submitLogin(await server.addAccount());
  await expect(page).toHaveURL('/user/my-mixtures?search=12e3');

  await app.logOut();
  await expect(page).toHaveURL('/auth');
});

const MENUS: Record<Role, { local: boolean; admin: boolean }> = {
  APP_USER: { local: false, admin: false },
  CONTENT_EDITOR: { local: false, admin: false },
  LOCAL_ADMIN: { local: true, admin: false },
  ADMIN: { local: true, admin: true },
};

for (const [role, { local, admin }] of Object.entries(MENUS)) {
  test(`the menu and the guards follow the role ${role}`, async ({ app, page, server }) => {
    await app.signIn(await server.addAccount(role as Role));
    await expect(page.getByRole('region', { name: 'Back office' })).toHaveCount(Number(local));
    await app.openMenu();
    const linkTo = (path: string) => app.header.locator(`a[href="${path}"]`);
    await expect(linkTo('/user/my-account')).toBeVisible();
    await expect(app.header.getByRole('switch')).toHaveCount(Number(local));

    const guarded = { '/local-admin/candidates': local, '/admin/products': admin };
    for (const [path, isOpen] of Object.entries(guarded)) {
      await expect(linkTo(path)).toHaveCount(Number(isOpen));
    }
    for (const [path, isOpen] of Object.entries(guarded)) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page).toHaveURL(isOpen ? path : '/auth');
      await expect(page.getByText('needs an account with more rights')).toHaveCount(
        Number(!isOpen),
      );
    }
  });
}

test.describe('in a Mexican browser', () => {
  test.use({ locale: 'es-MX' });

  test('a visitor reads Spanish, and the visitor’s own choice lasts', async ({ app, page }) => {
    await page.goto('/auth');
    await expect(page.locator('html')).toHaveAttribute('lang', 'es-ES');
    await app.chooseLanguage('Polski');
    await expect(page.getByRole('link', { name: 'Regulamin' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('link', { name: 'Regulamin' })).toBeVisible();
  });
});

test('an administrator can show the translation keys', async ({ app, page, server }) => {
  await app.signIn(server.admin);
  await app.openMenu();
  await page.getByRole('switch', { name: 'Show translation keys' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('HOME_WELCOME');
});

test('the worker swallows no API or asset address', async ({ app, page, server }) => {
  await app.signIn(await server.addAccount());
  await app.waitUntilReadyForOffline();

  expect((await page.goto('/secured/api/user'))?.status()).toBe(401);
  expect((await page.goto('/public/api/health'))?.headers()['content-type']).toContain('json');
  expect((await page.goto('/assets/absent.js'))?.status()).toBe(404);
  await page.goto('/no/such/screen');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test.describe('offline', () => {
  test.use({ expectedErrors: /Failed to fetch dynamically imported module/ });

  test('the back office is not kept on the device, and says so offline', async ({
    app,
    page,
    server,
    network,
  }) => {
    await app.signIn(server.admin);
    await app.waitUntilReadyForOffline();
    network.cut();
    const tablet = await coldStart(page, '/admin/products');
    await expect(tablet.getByText('The back office works only online.')).toBeVisible();
  });
});
