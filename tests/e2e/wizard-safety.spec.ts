import { eraseClient } from '@/core/contract/clients';
import { getFormula } from '@/core/contract/formulas';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

const OVERDOSE = 'Green tea extract is 6.39% of the mix. Its limit is 5%.';

test('a pregnant client’s formula is checked offline, and repeated on another device', async ({
  page,
  app,
  network,
  server,
  newDevice,
}) => {
  const wizard = new WizardPage(page);
  await server.db.transaction().execute(async (tx) => {
    const safety = JSON.stringify({ assessed: false });
    await tx
      .updateTable('products')
      .set({ safety })
      .where('starterSlug', '=', 'peptide-complex')
      .execute();
    await bumpCatalogueVersion(tx, new Date());
  });
  // Only now, or the tablet might go offline with the catalogue from before.
  const consultant = await server.addAccount();
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();
  await wizard.startNew();
  await wizard.addClient('Zofia Wiśniewska', 'Pregnancy');

  await test.step('retinol is withheld, with the reason', async () => {
    await wizard.choose('Wrinkles');
    await wizard.next('Suggestions');
    await expect(page.getByText(/left out for this client/)).toBeVisible();
    await expect(wizard.card('Retinol 2%')).toBeHidden();
    await expect(wizard.card('Peptide complex')).toHaveAccessibleDescription(
      /Not known to be safe/,
    );
    await page.getByRole('radio', { name: 'All products' }).check();
    await expect(wizard.card('Retinol 2%')).toHaveAccessibleDescription(
      /Not for this client: Pregnancy/,
    );
    await wizard.card('Retinol 2%').click();
    await expect(wizard.dialog).toContainText('Not for this client: Pregnancy');
    await wizard.button('Cancel').click();
  });

  await test.step('an overdose shows on its line and the jar, and bars the way on', async () => {
    await wizard.choose('Light cream base');
    await wizard.search('green tea');
    await wizard.choose('Green tea extract');
    await wizard.next('Cream');
    await wizard.volume('Green tea extract').fill('3');
    await expect(wizard.section('Actives')).toContainText(OVERDOSE);
    await expect(wizard.jar).toContainText(OVERDOSE);
    await wizard.button('Next').click();
    await wizard.button('Go back').click();
    await wizard.expectStage('Cream');
    await wizard.button('Next').click();
    await expect(wizard.dialog).toContainText(OVERDOSE);
    await wizard.button('Acknowledge and go on').click();
    await wizard.expectStage('Cleansing');
    await wizard.goTo('Summary');
    await expect(wizard.section('Warnings')).toContainText(/Its limit is 5%\.\s*Acknowledged/);
    await wizard.save();
  });

  network.restore();
  await app.resume();
  await app.expectSynced();
  const api = await server.apiAs(consultant);
  const saved = await api.call(getFormula, { query: { id: 1 } });
  expect(saved.acknowledgements).toMatchObject([{ kind: 'OVERDOSE', limitPercent: 5 }]);

  const other = await newDevice();
  const repeat = new WizardPage(other.page);
  await test.step('a second device finds the client, and must acknowledge the repeat afresh', async () => {
    await other.app.signIn(consultant);
    await other.app.goTo('Clients');
    await other.page.getByRole('searchbox').fill('wisn');
    await other.page.getByRole('link', { name: 'Zofia Wiśniewska' }).click();
    await other.page.getByRole('link', { name: 'Repeat this formula' }).click();
    await repeat.expectStage('Summary');
    await expect(other.page).not.toHaveURL(/repeat=/);
    await expect(repeat.section('Client')).toContainText('Pregnancy');
    await expect(repeat.section('Warnings')).toContainText(OVERDOSE);
    await repeat.button('Save').click();
    await repeat.button('Acknowledge and go on').click();
    await expect(other.page).toHaveURL(/[?&]id=2(&|$)/);
  });

  await test.step('erasing the client closes the consultation', async () => {
    await api.call(eraseClient, { query: { uuid: saved.clientUuid } });
    await other.app.resume();
    await expect(other.page.getByText('This consultation has been closed')).toBeVisible();
    await expect(other.page.getByText('Zofia')).toBeHidden();
  });
});
