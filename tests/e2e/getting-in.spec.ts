import type { SmtpServer } from '../support/mailbox';
import { FormPage } from './pages/form-page';
import { expect } from './support/fixtures';
import { testWithMail as test } from './support/mail-fixture';

const NEW_PASSWORD = 'quince and white clay';

async function firstMailTo(smtp: SmtpServer, address: string) {
  await expect.poll(() => smtp.mailsTo(address)).toHaveLength(1);
  return smtp.mailsTo(address)[0];
}

test('a visitor registers, and confirms on another device', async ({
  page,
  smtp,
  network,
  server,
  newDevice,
}) => {
  await page.goto('/auth');
  await page.getByRole('link', { name: 'Register' }).click();
  const form = new FormPage(page.getByRole('main'));
  await form.fill({ 'First name': 'Ola', 'E-mail': 'ola at example' });
  await form.field('Surname').focus();
  await form.expectError('E-mail', /not correct/);

  await form.field('Second language').selectOption('pl_PL');
  await form.field('Preferred language').selectOption('pl_PL');
  await form.expectError('Second language', /must differ/);
  await form.press('Register');
  await form.expectError('I accept the privacy policy', /Please accept/);
  await form.expectFailure('Please correct the marked fields.');

  await form.fill({ 'E-mail': 'ola@example.com' });
  await form.field('Second language').selectOption('en_GB');
  await form.field('I accept the terms and conditions').check();
  await form.field('I accept the privacy policy').check();
  await expect(page.getByRole('alert')).toHaveCount(0);
  network.cut();
  await form.press('Register');
  await form.expectFailure('The server cannot be reached.');
  network.restore();
  await form.press('Register');
  await expect(page.getByText('Check your inbox')).toBeVisible();

  const mail = await firstMailTo(smtp, 'ola@example.com');
  expect(mail.subject).toContain('Potwierdź');
  const { page: phone } = await newDevice();
  await phone.goto(mail.link);
  await expect(phone.getByText('Your address is confirmed')).toBeVisible();
  expect(
    await server.db.selectFrom('candidates').select(['name', 'emailConfirmed']).execute(),
  ).toEqual([{ name: 'Ola', emailConfirmed: 1 }]);
  await phone.reload();
  await expect(phone.getByText('This link could not confirm your address')).toBeVisible();
});

test('a consultant resets a forgotten password, and signs in', async ({
  app,
  page,
  smtp,
  server,
  newDevice,
}) => {
  const { email } = await server.addAccount();
  await page.goto('/auth');
  await app.submitLogin({ email, password: 'forgotten' });
  await expect(page.getByRole('alert')).toContainText('not correct');
  await page.getByRole('button', { name: 'Forgot your password?' }).click();
  await page.getByRole('button', { name: 'Send the link' }).click();
  await expect(page.getByRole('dialog')).toContainText(`If ${email} has an account`);

  const phone = await newDevice();
  await phone.page.goto((await firstMailTo(smtp, email)).link);
  const form = new FormPage(phone.page.getByRole('main'));
  await expect(form.field('E-mail')).toHaveAttribute('autocomplete', 'username');
  await expect(form.field('New password')).toHaveAttribute('autocomplete', 'new-password');
  await form.fill({ 'E-mail': email });
  await form.fillNewPassword('password123');
  await form.press('Save the password');
  await form.expectError('New password', /too easy to guess/);
  await form.fill({ 'New password': NEW_PASSWORD });
  await form.expectError('Repeat the password', /do not match/);
  await form.fillNewPassword(NEW_PASSWORD);
  await form.press('Save the password');

  await form.fill({ Password: NEW_PASSWORD });
  await form.press('Sign in');
  await phone.app.expectSynced();
});

test('a forced change comes before anything else', async ({ app, page, server }) => {
  const account = await server.addAccount('APP_USER', { mustResetPassword: 1 });
  await page.goto('/user/my-account');
  await app.submitLogin(account);
  await expect(page).toHaveURL('/auth/reset-password');

  const form = new FormPage(page.getByRole('main'));
  await form.fillNewPassword(account.password);
  await form.press('Save the password');
  await form.expectError('New password', /differs from the old one/);
  await form.fillNewPassword(NEW_PASSWORD);
  await form.press('Save the password');

  await form.fill({ Password: NEW_PASSWORD });
  await form.press('Sign in');
  await expect(page).toHaveURL('/');
});

test('an error that a click brings on does not make the click miss', async ({ page }) => {
  await page.goto('/auth');
  await page.getByRole('textbox', { name: 'E-mail' }).focus();
  await page.getByRole('button', { name: 'Forgot your password?' }).click({ delay: 100 });
  await expect(page.getByRole('dialog')).toBeVisible();
});
