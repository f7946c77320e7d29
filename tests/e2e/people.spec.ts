import { getConsultants, updateConsultant } from '@/core/contract/consultants';
import { getFormulaPage } from '@/core/contract/formulas';
import { saveProduct } from '@/core/contract/products';
import { postedProduct } from '../support/catalogue-entries';
import { readMailFolder } from '../support/mailbox';
import { changeOf } from '../support/people';
import { PeoplePage } from './pages/people-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1440, height: 900 } });

test.describe('on an empty database', () => {
  test.use({ serverEnv: { SAMPLE_CATALOGUE: 'false' } });

  test('a region, its administrator and a candidate lead to a first formula', async ({
    app,
    page,
    server,
    newDevice,
  }) => {
    const marta = { email: 'marta@example.com', password: 'linden blossom tea' };
    const lucja = { email: 'lucja@example.com', password: 'sea buckthorn oil' };
    const [office, tablet] = [await newDevice(), await newDevice()];

    await test.step('the administrator adds a region and its local administrator', async () => {
      const people = new PeoplePage(page);
      await app.signIn(server.admin);
      await app.goTo('Regions');
      await expect(page.getByText('No regions yet')).toBeVisible();
      await people.press('Add a region');
      await people.field('Region name').fill('Silesia');
      await people.field('Enabled').check();
      await people.answer('Save');
      await expect(people.row('Silesia')).toContainText('Enabled');

      await people.open('Local administrators');
      await people.press('Add a local administrator');
      await people.field('E-mail').fill(marta.email);
      await people.answer('Add Silesia');
      await people.field('Enabled').check();
      await people.answer('Create and invite');
      await expect(people.dialog).toContainText('Links open only on the server’s own computer');
      await office.app.acceptInvitation(await people.takeInvitation(), marta);

      const api = await server.apiAs(server.admin);
      await api.call(saveProduct, { body: postedProduct('Cream base', { productUsage: 'BASE' }) });
    });

    await test.step('a consultant applies, and confirms the address', async () => {
      await tablet.page.goto('/candidate/register');
      await tablet.page.getByRole('textbox', { name: 'E-mail' }).fill(lucja.email);
      await tablet.page.getByLabel('First name').fill('Łucja');
      await tablet.page.getByRole('combobox', { name: 'Region' }).selectOption('Silesia');
      await tablet.page.getByRole('checkbox', { name: 'I accept the terms' }).check();
      await tablet.page.getByRole('checkbox', { name: 'I accept the privacy' }).check();
      await tablet.page.getByRole('button', { name: 'Register' }).click();

      const mail = async () =>
        (await readMailFolder(server.dataDir)).find(({ to }) => to === lucja.email);
      await expect.poll(mail).toBeDefined();
      const { pathname, search } = new URL((await mail()).link);
      await tablet.page.goto(pathname + search);
      await expect(tablet.page.getByText('Your address is confirmed')).toBeVisible();
    });

    await test.step('the local administrator makes the candidate a user', async () => {
      const people = new PeoplePage(office.page);
      await office.app.goTo('Candidates 1 is waiting');
      await expect(people.menu).toContainText('1 is waiting');
      await people.press(`Create user ${lucja.email}`);
      await people.field('Customer number').fill('S-1');
      await people.answer('Create and invite');
      await tablet.app.acceptInvitation(await people.takeInvitation(), lucja);
      await expect(people.menu).not.toContainText('waiting');

      await people.open('Registered users');
      await expect(people.row('Łucja')).toContainText(/No\. S-1.*Silesia.*Enabled$/);
    });

    await test.step('the new consultant saves a first formula', async () => {
      const wizard = new WizardPage(tablet.page);
      await tablet.page.getByRole('link', { name: 'Start from the cream' }).click();
      await wizard.choose('Cream base');
      await wizard.goTo('Summary');
      await wizard.save();
      const api = await server.apiAs(lucja);
      await expect.poll(async () => (await api.call(getFormulaPage)).mixtures).toHaveLength(1);
    });
  });
});

test('pasted addresses become users, and a mistyped one is named first', async ({
  app,
  page,
  server,
}) => {
  const people = new PeoplePage(page);
  await app.signIn(server.admin);
  await app.goTo('Registered users');
  await people.press('Invite several');
  const pasted = `Anna Nowak <anna@example.com>; ${server.admin.email}\newa`;
  await people.field('E-mail addresses').fill(`${pasted}.example.com`);
  await people.answer('Create and invite');
  await expect(people.dialog).toContainText('is not an e-mail address: ewa.example.com');

  await people.field('E-mail addresses').fill(`${pasted}@example.com`);
  await people.answer('Create and invite');
  await expect(people.dialog).toContainText(`already have an account${server.admin.email}`);
  expect(await people.takeInvitation()).toMatch(
    /^anna@example.com\thttp\S+\newa@example.com\thttp\S+$/,
  );

  await page.getByRole('searchbox').fill('EWA');
  await expect(people.row('anna@')).toBeHidden();
  await expect(people.row('ewa@')).toContainText('Invited');

  await people.press('Invitation for ewa@example.com');
  await people.answer('Correct the address');
  await people.field('E-mail').fill('ewa.kos@example.com');
  await people.answer('Save');
  expect(await people.takeInvitation()).toMatch(/^http/);
  await expect(people.row('ewa.kos@')).toContainText('Invited');
});

test('an edit survives a stale save, and what must stay says why', async ({
  app,
  page,
  server,
}) => {
  const people = new PeoplePage(page);
  const { email, regionId } = await server.addAccount();
  const api = await server.apiAs(server.admin);
  await app.signIn(server.admin);

  await test.step('two edits of one user both last', async () => {
    await app.goTo('Registered users');
    await people.press(`Edit ${email}`);
    await people.field('First name').fill('Olga');
    const [stored] = (await api.call(getConsultants)).users;
    await api.call(updateConsultant, { body: changeOf(stored, { surname: 'Kos', regionId }) });
    await people.answer('Save');
    await expect(people.dialog).toContainText('this was changed while you were editing');
    await people.answer('Save');
    await expect(people.row('Olga Kos')).toBeVisible();
  });

  await test.step('a region in use and the last administrator stay', async () => {
    await people.open('Regions');
    await people.press('Delete Europe');
    await people.answer('Delete');
    await expect(people.dialog).toContainText('1 user belongs to this region');
    await people.answer('Cancel');

    await people.open('Administrators');
    await people.press(`Delete ${server.admin.email}`);
    await people.answer('Delete');
    await expect(people.dialog).toContainText('The last enabled administrator cannot be');
    await people.answer('Cancel');
  });

  await test.step('a user is made to change the password, then deleted', async () => {
    await people.open('Registered users');
    await people.press(`Force a password change for ${email}`);
    await people.answer('Force a password change');
    await expect(people.row(email)).toContainText('Must change password');

    await people.press(`Delete ${email}`);
    await expect(people.dialog).toContainText('formulas and other records will be deleted with it');
    await people.answer('Delete');
    await expect(page.getByText('No users yet')).toBeVisible();
  });
});
