import { deleteFormula, getFormula, getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import { tracesOnDevice } from './support/traces';

test('looking at a formula leaves no work, and its one draft follows it', async ({
  app,
  page,
  server,
  consultant,
}) => {
  const wizard = new WizardPage(page);
  const api = await server.apiAs(consultant);
  const onServer = () => api.call(getFormula, { query: { id: 1 } });
  async function changeElsewhere(readyComment: string) {
    await api.call(saveFormula, { body: { ...(await onServer()), readyComment } });
    await app.resume();
  }
  await wizard.startNew();
  await wizard.addClient('Ada Lind', 'Pregnancy');
  await wizard.choose('Dry skin');
  await wizard.button('Propose a formula').click();
  await wizard.save();
  await expect(wizard.heading).toHaveText('Formula for Ada Lind');
  await expect(page).toHaveTitle('The formula · Mixtura');
  await app.expectSynced();

  await test.step('a repeat that is only looked at is no unfinished consultation', async () => {
    await page.goto(`/formula?repeat=${(await onServer()).uuid}`);
    await expect(page.getByText('Not saved yet')).toBeVisible();
    await page.getByRole('link', { name: 'Mixtura', exact: true }).click();
    await expect(wizard.heading).toHaveText(/^Welcome/);
    // Without an id, the wizard continues the latest unfinished consultation.
    await page.goto('/formula');
    await wizard.expectStage('Skin');
  });

  await test.step('unedited it follows a change, and edited it tells of one', async () => {
    await page.goto('/formula?id=1');
    await wizard.expectStage('Summary');
    await changeElsewhere('Mornings');
    await expect(wizard.comment('Care')).toHaveValue('Mornings');
    await wizard.comment('Cleansing').fill('Lukewarm water');
    await changeElsewhere('Evenings');
    await expect(page.getByText('The saved formula has changed')).toBeVisible();
    // The screen shows an edit before the device has stored it.
    await expect.poll(() => tracesOnDevice(page, /Lukewarm/)).toContain('drafts');
  });

  await test.step('opening it again resumes the edit, and undoing that catches up', async () => {
    await page.goto('/formula?id=1');
    await expect(wizard.comment('Cleansing')).toHaveValue('Lukewarm water');
    await wizard.button('Undo').click();
    await expect(wizard.comment('Care')).toHaveValue('Evenings');
  });

  await test.step('once it is deleted, a save makes a plain new formula', async () => {
    await api.call(deleteFormula, { query: { id: 1 } });
    await app.resume();
    await expect(page.getByText('Not saved yet')).toBeVisible();
    await wizard.save();
    await expect(page).toHaveURL(/[?&]id=2(&|$)/);
    expect((await api.call(getFormulaPage)).mixtures).toMatchObject([{ readyComment: 'Evenings' }]);
    await app.expectSynced();
  });
});
