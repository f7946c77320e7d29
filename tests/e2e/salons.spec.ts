import { expect, test } from './support/fixtures';

test('an administrator forms a salon, adds to it, and takes a consultant out', async ({
  app,
  page,
  server,
}) => {
  const [anna, bea, cleo] = [
    await server.addAccount(),
    await server.addAccount(),
    await server.addAccount(),
  ];
  const dialog = page.getByRole('dialog');
  const members = page.getByRole('table').getByRole('listitem');
  const confirm = () => dialog.getByRole('button', { name: 'Put into one salon' }).click();
  await app.signIn(server.admin);
  await app.goTo('Salons');
  await expect(page.getByText('Everyone works alone')).toBeVisible();

  await page.getByRole('button', { name: 'New salon' }).click();
  await dialog.getByRole('checkbox', { name: anna.email }).check();
  await confirm();
  await expect(dialog).toContainText('Choose at least two consultants.');
  await dialog.getByRole('checkbox', { name: bea.email }).check();
  await confirm();
  await expect(members).toHaveCount(2);

  await page.getByRole('button', { name: 'Add consultants' }).click();
  await expect(dialog.getByRole('checkbox')).toHaveCount(1);
  await dialog.getByRole('checkbox', { name: cleo.email }).check();
  await confirm();
  await expect(members).toHaveCount(3);

  await page.getByRole('button', { name: `Take ${anna.email} out of the salon` }).click();
  await page.getByRole('button', { name: 'Take out', exact: true }).click();
  await expect(members).toHaveCount(2);
  await expect(members.filter({ hasText: anna.email })).toHaveCount(0);
});
