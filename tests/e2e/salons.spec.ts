import { saveClient } from '@/core/contract/clients';
import { clientBody } from '../support/clients';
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

test('an owner sets a letterhead, invites a colleague, and marks a tablet as lost', async ({
  app,
  page,
  server,
  consultant,
  newDevice,
}) => {
  const colleague = await server.addAccount('APP_USER', { name: 'Bea', surname: 'Nowak' });
  await (await server.apiAs(consultant)).call(saveClient, { body: clientBody('Zofia Lis') });
  const dialog = page.getByRole('dialog').last();
  await app.goTo('My salon');
  await page.getByRole('button', { name: 'Edit letterhead' }).click();
  await dialog.getByLabel('Company').fill('Studio Iris');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Invite a colleague' }).click();
  await dialog.getByLabel('E-mail').fill(colleague.email);
  await dialog.getByRole('button', { name: 'Invite', exact: true }).click();
  await expect(page.getByText(`${colleague.email} has yet to agree.`)).toBeVisible();

  const other = await newDevice();
  await other.app.signIn(colleague);
  await expect(other.page.getByText('waits for your answer')).toBeVisible();
  await other.app.goTo('My salon');
  await other.page.getByRole('button', { name: 'Agree' }).click();
  await other.page.getByRole('dialog').getByRole('button', { name: 'Agree' }).click();
  await expect(other.page.getByText('Studio Iris')).toBeVisible();
  await other.app.goTo('Clients');
  await expect(other.page.getByText('Zofia Lis')).toBeVisible();

  await page.reload();
  await expect(page.getByText(`${colleague.email} joined the salon.`)).toBeVisible();
  await page.getByRole('button', { name: 'Devices' }).click();
  await dialog.getByRole('button', { name: 'Mark as lost' }).click();
  await page
    .getByRole('dialog', { name: 'Mark as lost' })
    .getByRole('button', { name: 'Mark as lost' })
    .click();
  await expect(page.getByText('Lost', { exact: true })).toBeVisible();
  await other.page.reload();
  await expect(other.page.getByRole('button', { name: 'Sign in' })).toBeVisible();
});
