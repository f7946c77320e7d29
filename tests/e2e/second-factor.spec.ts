import { TOTP } from 'otpauth';
import { FormPage } from './pages/form-page';
import { expect, test } from './support/fixtures';

test.use({ serverEnv: { REQUIRE_SECOND_FACTOR: 'true' } });

test('the back office leads to a required second factor, and signing in then asks for it', async ({
  app,
  page,
  server,
}) => {
  const admin = await server.addAccount('ADMIN');
  await app.signIn(admin);
  await app.goTo('Server status');
  await expect(page.getByText('Set this up to open the back office')).toBeVisible();
  await page.getByRole('button', { name: 'Set up' }).click();
  const dialog = new FormPage(page.getByRole('dialog'));
  await dialog.press('Next');
  const key = await dialog.root.getByText(/^(\w{4} ){7}\w{4}$/).innerText();
  await dialog.fill({ Code: new TOTP({ secret: key.replaceAll(' ', '') }).generate() });
  await dialog.press('Turn on');
  const recoveryCode = await dialog.root
    .getByText(/^(\w{4}-){6}\w{4}$/)
    .first()
    .innerText();
  await dialog.press('I have kept them');
  await expect(page.getByRole('heading', { name: 'Server status' })).toBeVisible();

  await app.logOut();
  await app.submitLogin(admin);
  const login = new FormPage(page.getByRole('main'));
  await expect(login.field('Code')).toBeFocused();
  await login.fill({ Code: '12345' });
  await login.press('Sign in');
  await login.expectError('Code', /not right/);
  await login.fill({ Code: recoveryCode });
  await login.press('Sign in');
  await app.expectSynced();

  await app.goTo('My account');
  await expect(page.getByText('Recovery codes left: 9')).toBeVisible();
  await page.getByRole('button', { name: 'Turn off' }).click();
  await dialog.press('Turn off');
  await expect(page.getByText('Your password alone opens this account')).toBeVisible();
});
