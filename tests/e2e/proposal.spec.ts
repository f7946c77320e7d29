import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

test('one tap proposes a formula, which can be pinned, resized and undone', async ({
  page,
  consultant: _signedIn,
}) => {
  const wizard = new WizardPage(page);
  const proposal = wizard.section('Proposal');
  const cream = wizard.section('Personal cream');
  await wizard.startNew();
  await expect(wizard.button('Propose a formula')).toBeDisabled();
  await wizard.choose('Dry skin', 'Redness');
  await wizard.button('Propose a formula').click();

  await wizard.expectStage('Summary');
  await expect(cream).toContainText(/Soothing barrier base\s*Helps with: Dry skin and Redness/);
  await expect(cream).toContainText('Ceramide complex');
  await expect(cream).toContainText('50.0 of 50.0 ml');
  await expect(wizard.section('Cleansing')).toContainText('Gentle cleansing milk');
  await expect(wizard.section('Care')).toContainText('Calming serum');
  await expect(wizard.section('Warnings')).toBeHidden();

  await proposal.getByRole('combobox', { name: 'Jar size' }).selectOption('30 ml jar');
  await expect(cream).toContainText('30.0 of 30.0 ml');
  await wizard.button('Undo').click();
  await wizard.expectStage('Skin');
  await wizard.button('Redo').click();
  await expect(cream).toContainText('30.0 of 30.0 ml');
  await wizard.button('Undo').click();
  await wizard.next('Suggestions');
  await expect(wizard.jar).toContainText('The jar is empty');

  await test.step('a pinned product stays, and an unpinned one goes', async () => {
    await wizard.choose('Light cream base');
    await wizard.search('oil');
    await wizard.choose('Jojoba oil', 'Rosehip oil');
    await wizard.button('Pin Jojoba oil for the proposal').click();
    await wizard.button('Propose a formula').click();
    await expect(cream).toContainText('Jojoba oil');
    await expect(cream).not.toContainText(/Rosehip oil|Light cream base/);
  });

  await test.step('pins and steps outlast a reload, and are undone one by one', async () => {
    await wizard.comment('Personal cream').pressSequentially('Evenings');
    await wizard.reload();
    await expect(wizard.button('Pin Jojoba oil for the proposal')).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await expect(wizard.button('Propose again')).toBeVisible();
    await wizard.button('Undo').click();
    await expect(wizard.comment('Personal cream')).toHaveValue('');
    await expect(cream).not.toContainText('Rosehip oil');
    await wizard.button('Undo').click();
    await expect(wizard.card('Light cream base')).toBeChecked();
    await wizard.button('Redo').click();
    await wizard.button('Redo').click();
    await expect(wizard.comment('Personal cream')).toHaveValue('Evenings');
  });
});

test('a proposal says what it lacks, and why', async ({ page, app, server }) => {
  await server.db
    .deleteFrom('offers')
    .where('productId', 'in', (db) =>
      db.selectFrom('products').select('id').where('kind', '!=', 'COLOR'),
    )
    .execute();
  await app.signIn(await server.addAccount());
  const wizard = new WizardPage(page);
  await wizard.startNew();
  await wizard.choose('Rosacea');
  await expect(page.getByText('Advise seeing a doctor about: Rosacea')).toBeVisible();
  await wizard.button('Propose a formula').click();

  const proposal = wizard.section('Proposal');
  await expect(proposal).toContainText('Bases: none is available in your region.');
  await expect(proposal).toContainText('Actives: there is no base to mix them into.');
  await expect(proposal).toContainText('Nothing in this formula helps with: Rosacea.');
  await expect(wizard.section('Skin conditions')).toContainText('Advise seeing a doctor');
});
