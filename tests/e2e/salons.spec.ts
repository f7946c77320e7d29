import { answerJoinRequest, getMySalon, inviteColleague } from '@/core/contract/my-salon';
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

test('the only owner is told who takes over before leaving', async ({
  app,
  page,
  server,
  consultant,
}) => {
  const colleague = await server.addAccount();
  await (
    await server.apiAs(consultant)
  ).call(inviteColleague, { body: { email: colleague.email } });
  const api = await server.apiAs(colleague);
  for (const { id, version } of (await api.call(getMySalon)).offers) {
    await api.call(answerJoinRequest, { body: { id, version, agrees: true } });
  }
  const dialog = page.locator('dialog[open]');
  await app.goTo('My salon');
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(dialog).toContainText('You are the only owner');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await page.getByRole('button', { name: 'Make owner' }).click();
  await dialog.getByRole('button', { name: 'Make owner' }).click();
  await expect(page.getByRole('button', { name: 'Make owner' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(dialog).toContainText('You start again');
  await expect(dialog).not.toContainText('You are the only owner');
});
