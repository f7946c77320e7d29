import { saveClient } from '@/core/contract/clients';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { saveFormula } from '@/core/contract/formulas';
import { clientBody, fact } from '../support/clients';
import { FormulasPage } from './pages/formulas-page';
import { MixingPage } from './pages/mixing-page';
import { expect, test } from './support/fixtures';
import type { Credentials, Installation } from './support/installation';

const BASE = 'Light cream base';
const RETINOL = 'Retinol 2%';
const CLIENT = 'Zofia Wiśniewska';

/** A Polish client's retinol cream. Nobody has acknowledged that she is pregnant. */
async function saveRetinolCream(server: Installation, consultant: Credentials) {
  const api = await server.apiAs(consultant);
  const { products, cautions } = toCatalogue(await api.call(getEvaluationData));
  const texts = await server.db.selectFrom('translations').select(['key', 'value']).execute();
  const idOf = (name: string) =>
    [...products.values(), ...(cautions?.values() ?? [])].find(({ nameKey }) =>
      texts.some(({ key, value }) => key === nameKey && value === name),
    )?.id ?? 0;

  const facts = [
    fact('language', 'pl_PL'),
    fact('contact', '555 0142'),
    fact('caution', idOf('Pregnancy')),
  ];
  const client = await api.call(saveClient, { body: clientBody(CLIENT, ...facts) });
  const specialMixedProducts = {
    baseProducts: [{ productId: idOf(BASE), volume: 44 }],
    activeProducts: [{ productId: idOf(RETINOL), volume: 1.1 }],
  };
  await api.call(saveFormula, { body: { clientUuid: client.uuid, specialMixedProducts } });
}

test('a jar is mixed and labelled offline, and a recall finds it on another device', async ({
  app,
  page,
  server,
  network,
  newDevice,
}) => {
  const consultant = await server.addAccount();
  await saveRetinolCream(server, consultant);
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();
  const bench = new MixingPage(page);

  await test.step('today’s caution holds up the checklist', async () => {
    const formulas = new FormulasPage(page);
    await formulas.open();
    await formulas.card(1).getByRole('link', { name: 'Mix' }).click();
    await expect(page.getByRole('alert')).toContainText(`${RETINOL} should be avoided: Pregnancy`);
    await expect(bench.steps).toHaveCount(0);
    await bench.button('Acknowledge and go on').click();
  });

  await test.step('a smaller jar, a tick and a lot outlast a reload', async () => {
    await page.getByRole('radio', { name: '30.0 ml' }).click();
    await expect(bench.step(RETINOL)).toHaveAccessibleName(/0\.6 ml/);
    await bench.lot(RETINOL).fill('RT-2611/B');
    await bench.tick(BASE);
    await page.reload();
    await bench.button('Acknowledge and go on').click();
    await expect(bench.step(`${BASE} 26.5 ml`)).toBeChecked();
    await expect(bench.lot(RETINOL)).toHaveValue('RT-2611/B');
    await expect(bench.button('Finish the jar')).toBeDisabled();
  });

  await test.step('a double tap records one batch, whose label is in Polish', async () => {
    await bench.tick(RETINOL);
    await bench.button('Finish the jar').dblclick();
    await expect(page.getByRole('heading', { name: /^Jar \d{6}-/ })).toBeVisible();
    await expect(app.syncStatus).toHaveText('1 waiting');
    expect(await bench.print('Label, 62 mm')).toMatch(
      /^Zofia Wiśniewska Zużyć do \d.*27,1 ml.*witaminę A.*Retinol, Tocopherol/,
    );
  });

  await test.step('her sheet takes the warning too, and is previewed in Polish', async () => {
    await expect(bench.button('Client’s sheet')).toBeHidden();
    await page.getByRole('link', { name: 'Open the formula' }).click();
    await bench.button('Generate PDF').click();
    await bench.button('Acknowledge and go on').click();
    await bench.button('Overwrite').click();
    const sheet = /Zofia Wiśniewska.*Ciąża.*Wieczorem.*Twój indywidualny krem/;
    await expect(page.getByRole('region', { name: 'Preview' })).toHaveText(sheet);
    expect(await bench.print('Save and generate')).toMatch(sheet);
  });

  network.restore();
  await app.resume();
  await app.expectSynced();

  await test.step('the lot leads to the client, and the label prints again', async () => {
    const other = await newDevice();
    const recall = new MixingPage(other.page);
    await other.app.signIn(consultant);
    await other.app.goTo('Jars');
    await recall.search('RT-9999');
    await expect(other.page.getByText('Nothing matches your search')).toBeVisible();
    await recall.search('retinol rt2611');
    await expect(recall.batches).toHaveText([/Zofia Wiśniewska.*555 0142.*Lot RT-2611\/B/]);
    expect(await recall.print('Label on A4')).toContain(`${CLIENT} Zużyć do`);
  });
});
