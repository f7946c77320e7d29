import { saveClient } from '@/core/contract/clients';
import { saveFormula } from '@/core/contract/formulas';
import { referenceOf } from '@/core/domain/reference';
import { fact } from '../support/clients';
import { newKey } from '../support/formulas';
import { Tour } from './accessibility/tour';
import { ClientsPage } from './pages/clients-page';
import { FormulasPage } from './pages/formulas-page';
import { MixingPage } from './pages/mixing-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

const NAME = 'Żaneta Przykładowa';
const BASE = 'Soothing barrier base';
const ACTIVE = 'Panthenol 40%';

test('a half-mixed jar follows its conflict copy, which is marked until it is settled', async ({
  app,
  page,
  server,
  network,
  newDevice,
}) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const clientUuid = await records.addClient({ name: NAME });
  const original = await records.addFormula(clientUuid, {
    on: '2025-03-02',
    cream: { [BASE]: 44, [ACTIVE]: 1 },
  });
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();

  const [formulas, wizard, bench] = [
    new FormulasPage(page),
    new WizardPage(page),
    new MixingPage(page),
  ];
  await formulas.open();
  await formulas.edit(formulas.cards);
  await wizard.comment('Care').fill('Evenings');
  await bench.button('Save').click();
  await bench.button('Overwrite').click();
  await page.getByRole('link', { name: 'Mix', exact: true }).click();
  await bench.lot(ACTIVE).fill('PA-7');
  await bench.tick(BASE);

  const specialMixedProducts = { ...original.specialMixedProducts, activeProducts: [] };
  const body = { ...original, specialMixedProducts };
  await (await server.apiAs(consultant)).call(saveFormula, { headers: newKey(), body });
  network.restore();
  await app.resume();
  await expect(page.getByText(`${NAME} · Formula 2`)).toBeVisible();
  await page.reload();
  await expect(bench.step(BASE)).toBeChecked();
  await expect(bench.lot(ACTIVE)).toHaveValue('PA-7');
  await bench.tick(ACTIVE);
  await bench.button('Finish and print the label').click();
  await expect(page.getByRole('heading', { name: /^Jar \d/ })).toBeVisible();

  const other = await newDevice();
  await other.app.signIn(consultant);
  await other.page.goto(`/clients/${clientUuid}`);
  const clients = new ClientsPage(other.page);
  await expect(clients.visits).toHaveText([/Second version of formula 1.*Added Panthenol/]);
  await new Tour({ app: other.app, server }).check('a conflict copy');

  await formulas.open();
  await expect(formulas.card(2)).toContainText('Second version of formula 1');
  await bench.button('Keep both').click();
  await expect(formulas.card(2)).not.toContainText('Second version');
  await expect(async () => {
    await other.app.resume();
    await expect(clients.visits).toHaveCount(2, { timeout: 2000 });
  }).toPass();

  await formulas.search('no such formula');
  await expect(formulas.cards).toHaveCount(0);
  await formulas.search(referenceOf(original.uuid));
  await expect(formulas.cards).toHaveCount(2);
  await formulas.card(1).getByRole('link', { name: 'Mix' }).click();
  await expect(bench.steps).toHaveCount(1);
  await expect(bench.step(BASE)).not.toBeChecked();
});

test.describe('with a later release in the salon', () => {
  // Only the page reads the replies as that release would send them.
  test.use({ serviceWorkers: 'block' });

  test('a card that two tablets wrote takes a caution, a choice and its jars', async ({
    app,
    page,
    server,
  }) => {
    const consultant = await server.addAccount();
    const [records, api] = [await recordsOf(server, consultant), await server.apiAs(consultant)];
    const uuid = await records.addClient({
      name: NAME,
      contact: '555 0101',
      notes: 'Dry. '.repeat(600),
    });
    const facts = [fact('contact', '555 0202'), fact('notes', 'Red. '.repeat(600))];
    await api.call(saveClient, { body: { uuid, facts } });
    const formula = await records.addFormula(uuid, { on: '2025-03-02', cream: { [BASE]: 44 } });
    const addJar = () => records.addBatch({ ...formula, clientUuid: null });
    const [jar] = [await addJar(), await addJar(), await addJar()];

    // The feed of a later release, in which the client has a fact that this one does not know.
    await page.addInitScript(
      (later) => {
        const parse = JSON.parse;
        JSON.parse = (text) =>
          parse(text, (key, value) => (key === 'facts' ? [...value, later] : value));
      },
      { ...fact('notes', 'Latex'), field: 'allergy' },
    );
    await page.goto('/auth');
    await app.submitLogin(consultant);
    await expect(app.syncStatus).toHaveText('Update needed');
    const clients = new ClientsPage(page);
    const tour = new Tour({ app, server });
    await clients.open();
    await clients.openClient(NAME);
    await expect(tour.main).toContainText(/needs updating.*555 0101.*555 0202/);
    await clients.button('Keep “555 0101”').click();
    await expect(tour.main).not.toContainText('555 0202');

    await clients.button('Edit').click();
    await clients.form.fill({ cautions: ['Pregnancy'], notes: 'Oily. '.repeat(900) });
    await clients.form.button('Save').click();
    await expect(clients.form.dialog).toContainText('shorten them from 5,400 to 5,000 characters');
    await clients.form.button('Undo my changes to the notes').click();
    await clients.form.save();
    await expect(clients.details).toContainText(/Pregnancy.*Dry\..*Red\./s);

    await page.getByRole('link', { name: 'New consultation' }).click();
    await new WizardPage(page).expectStage('Skin');
    await expect(tour.main).toContainText('The app needs updating');

    await tour.go(`/batch?uuid=${jar.uuid}`, /^Jar \d/);
    await tour.press('Assign to a client');
    await tour.press(new RegExp(NAME));
    await expect(clients.button('Assign for good')).toBeVisible();
    await tour.check('assigning a jar');
    await tour.press('Assign for good');
    await expect(clients.button('Assign to a client')).toBeHidden();

    await tour.go(`/clients/${uuid}`, NAME);
    await tour.press('Assign to this client');
    await clients.button('Assign for good').click();
    await expect(page.getByRole('link', { name: /^Jar 250302-/ })).toHaveCount(2);
    await clients.button('Erase').click();
    await expect(page.getByRole('checkbox', { name: 'Also erase 1 jar' })).toBeChecked();
    await clients.button('Erase for good').click();
    await expect(page.getByText('No clients yet')).toBeVisible();
    const kept = server.db.selectFrom('batches').select('uuid').where('content', 'is not', null);
    await expect.poll(() => kept.execute()).toEqual([]);
  });
});
