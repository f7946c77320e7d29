import { CataloguePage } from './pages/catalogue-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

test('an ingredient on a client’s card rules products out, offline too', async ({
  page,
  app,
  network,
  consultant: _signedIn,
}) => {
  const wizard = new WizardPage(page);
  await app.waitUntilReadyForOffline();
  network.cut();
  await wizard.startNew();

  await wizard.button('New client').click();
  await wizard.dialog.getByRole('textbox', { name: 'Name' }).fill('Ola Nowak');
  await wizard.dialog.getByRole('button', { name: 'Today' }).click();
  await wizard.dialog.getByRole('textbox', { name: 'Notes' }).fill('Stings around the nose');
  const search = wizard.dialog.getByRole('searchbox', { name: 'Find or type an ingredient' });
  await search.fill('phenox');
  await wizard.button('Avoid Phenoxyethanol').click();
  await search.fill('Nickle');
  await search.press('Enter');
  await expect(wizard.dialog).toContainText('No product lists Nickle');
  // Typed, and not confirmed before the save.
  await search.fill('tocopherol');
  await wizard.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(wizard.section('Client')).toContainText('tocopherol');

  await wizard.choose('Dry skin');
  await wizard.next('Suggestions');
  await expect(wizard.card('Squalane')).toBeVisible();
  await expect(wizard.card('Rich shea base')).toBeHidden();
  await page.getByRole('radio', { name: 'All products' }).check();
  await wizard.card('Light cream base').click();
  await expect(wizard.dialog).toContainText('contains Phenoxyethanol');
  await wizard.button('Add anyway').click();
  await wizard.next('Cream');

  await wizard.button('Client’s notes').click();
  await expect(wizard.dialog).toContainText('Stings around the nose');
  await page.keyboard.press('Escape');
  await wizard.button('Next').click();
  await expect(wizard.dialog).toContainText('contains an ingredient to avoid: Phenoxyethanol');

  await page.goto('/knowledge/products');
  await page.getByRole('searchbox').fill('terpinolene');
  await page.getByRole('link', { name: /Tea tree oil.*Ingredients/ }).click();
  await expect(page.getByRole('article')).toContainText('At most 1% of a mix.');
});

test('an administrator pastes a supplier’s list, and joins two names', async ({
  app,
  page,
  server,
}) => {
  const catalogue = new CataloguePage(page);
  await app.signIn(server.admin);
  await app.goTo('Products');
  await catalogue.search('squalane');
  await catalogue.link('Edit Squalane').click();
  const list = page.getByLabel('Ingredients (INCI)');
  await list.fill('Squalane 99%, Vitamin E 9%');
  await catalogue.button('Save').click();
  await expect(page.getByText('The percentages add up to more than 100%.')).toBeVisible();
  await list.fill('Ingredients:\n• Squalane 99,5 %\n• Vitamin E\n• 1,2-Hexanediol');
  const read = page.getByRole('list', { name: 'How the list was read' }).getByRole('listitem');
  await expect(read).toHaveText(['Squalane 99.5%', 'Vitamin E', '1,2-Hexanediol']);
  await catalogue.saveAndReturnTo('Products');
  await catalogue.button('Details of Squalane').click();
  await expect(page.getByRole('table')).toContainText('Squalane 99.5%, Vitamin E, 1,2-Hexanediol');

  await app.goTo('Cautions and limits');
  await catalogue.button('Join names').click();
  await page.getByLabel('Names of the ingredient').fill('Tocopherol\nVitamin E');
  await catalogue.button('Save').click();
  await expect(page.getByRole('row', { name: 'Tocopherol' })).toContainText('Vitamin E');
});
