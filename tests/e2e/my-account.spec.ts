import { LockPage } from './pages/lock-page';
import type { Page } from '@playwright/test';
import { updateUser } from '@/core/contract/self-service';
import { getUser } from '@/core/contract/user';
import { FormPage } from './pages/form-page';
import { coldStart } from './support/cold-start';
import { expect, test } from './support/fixtures';
import { tracesOnDevice } from './support/traces';

async function openDialog(page: Page, button: string) {
  await page.getByRole('button', { name: button }).click();
  return new FormPage(page.getByRole('dialog'));
}

test('a stale save says so and keeps the consultant’s input', async ({
  app,
  page,
  server,
  consultant,
}) => {
  await app.goTo('My account');
  const form = await openDialog(page, 'Edit details');
  await form.fill({ 'First name': '<b>Żaneta</b>' });
  await form.field('Preferred language').selectOption('de_DE');
  const elsewhere = await server.apiAs(consultant);
  await elsewhere.call(updateUser, { body: { ...(await elsewhere.call(getUser)), name: 'Anna' } });

  await form.press('Save');
  await form.expectFailure('changed elsewhere');
  await form.press('Save');
  await expect(page.getByRole('region', { name: 'Ihre Angaben' })).toContainText('<b>Żaneta</b>');
});

test('company data and a logo are saved online, and read offline', async ({
  app,
  page,
  network,
  consultant,
}) => {
  await app.waitUntilReadyForOffline();
  const widePicture = await page.screenshot();
  await app.goTo('My account');
  const form = await openDialog(page, 'Edit salon details');
  const choose = (buffer: Buffer) =>
    form.field('Logo').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('no picture'));
  await form.expectFailure('cannot be read as a picture');
  await choose(widePicture);
  await expect(form.root.getByRole('img', { name: 'Logo' })).toHaveJSProperty('naturalWidth', 600);
  await form.fill({ 'Company name': 'Salon Róża' });

  network.cut();
  await form.press('Save');
  await form.expectFailure('The server cannot be reached.');
  network.restore();
  await form.press('Save');
  await expect(form.root).toBeHidden();

  network.cut();
  const tablet = await coldStart(page, '/user/my-account');
  await expect(tablet.getByRole('region', { name: 'Your details' })).toContainText(
    consultant.email,
  );
  await expect(tablet.getByText('Salon Róża')).toBeVisible();
  await expect(tablet.getByRole('img', { name: 'Logo' })).toBeVisible();
  expect(await tracesOnDevice(tablet, /\[Blob\]/), 'WebKit may fail to store a Blob').toEqual([]);
  for (const name of ['Privacy policy', 'Terms and conditions', 'Imprint']) {
    await tablet.getByRole('link', { name }).click();
    await expect(tablet.getByRole('heading', { name, level: 1 })).toBeVisible();
    await expect(tablet.getByText('This is a template')).toBeVisible();
  }
});

test('a login that has aged must give the current password', async ({
  app,
  page,
  server,
  consultant,
}) => {
  await app.goTo('My account');
  const form = await openDialog(page, 'Change password');
  await form.fillNewPassword('quince and white clay');
  await expect(form.field('Current password')).toBeHidden();
  await server.db
    .updateTable('logins')
    .set({ createdAt: new Date(0).toISOString() })
    .execute();

  await form.press('Save the password');
  await form.fill({ 'Current password': consultant.password });
  await form.press('Save the password');
  await expect(page).toHaveURL(/\/auth\?/);
  await app.submitLogin({ ...consultant, password: 'quince and white clay' });
  await app.expectSynced();
});

test('a password change asks before it is dropped, owns up to a lost reply, and keeps the PIN', async ({
  app,
  page,
  consultant,
  network,
}) => {
  const password = 'quince and white clay';
  await new LockPage(page).setPin('2580');
  await app.goTo('My account');
  const form = await openDialog(page, 'Change password');
  await form.fillNewPassword(password);
  await page.keyboard.press('Escape');
  await form.press('Keep editing');

  network.cut();
  await form.press('Save the password');
  await expect(page.getByText('your new password may already hold')).toBeVisible();
  network.restore();
  await form.press('Save the password');
  await expect(page).toHaveURL(/\/auth\?/);
  await app.submitLogin({ ...consultant, password });
  await app.expectSynced();
  await app.goTo('Screen lock');
  await expect(page.getByText('You have a PIN on this device')).toBeVisible();
});
