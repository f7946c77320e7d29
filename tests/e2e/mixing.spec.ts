import { readFile } from 'node:fs/promises';
import { saveClient } from '@/core/contract/clients';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { saveFormula } from '@/core/contract/formulas';
import { clientBody, fact } from '../support/clients';
import { readPdfText } from '../support/pdf';
import { Tour } from './accessibility/tour';
import { FormulasPage } from './pages/formulas-page';
import { MixingPage } from './pages/mixing-page';
import { expect, test } from './support/fixtures';
import type { Credentials, Installation } from './support/installation';

const BASE = 'Light cream base';
const RETINOL = 'Retinol 2%';
const CLIENT = 'Zofia Wiśniewska';

/** A retinol cream, and the way to note on the client's card that they are pregnant. */
async function saveRetinolCream(server: Installation, consultant: Credentials, language: string) {
  const api = await server.apiAs(consultant);
  const { products, cautions } = toCatalogue(await api.call(getEvaluationData));
  const texts = await server.db.selectFrom('translations').select(['key', 'value']).execute();
  const idOf = (name: string) =>
    [...products.values(), ...(cautions?.values() ?? [])].find(({ nameKey }) =>
      texts.some(({ key, value }) => key === nameKey && value === name),
    )?.id ?? 0;

  const facts = [fact('language', language), fact('contact', '555 0142')];
  const client = await api.call(saveClient, { body: clientBody(CLIENT, ...facts) });
  const specialMixedProducts = {
    baseProducts: [{ productId: idOf(BASE), volume: 44 }],
    activeProducts: [{ productId: idOf(RETINOL), volume: 1.1 }],
  };
  await api.call(saveFormula, { body: { clientUuid: client.uuid, specialMixedProducts } });
  const pregnant = { ...client, facts: [...client.facts, fact('caution', idOf('Pregnancy'))] };
  return { client, notePregnancy: () => api.call(saveClient, { body: pregnant }) };
}

test('a jar is mixed and labelled offline, and a recall finds it on another device', async ({
  app,
  page,
  server,
  network,
  newDevice,
}) => {
  const consultant = await server.addAccount();
  await (await saveRetinolCream(server, consultant, 'pl_PL')).notePregnancy();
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
    await expect(bench.button('Finish and print the label')).toBeDisabled();
  });

  await test.step('a double tap records one batch, whose label is in Polish', async () => {
    await bench.tick(RETINOL);
    const label = page.waitForEvent('download');
    await bench.button('Finish and print the label').dblclick();
    await label;
    await expect(page.getByRole('heading', { name: /^Jar \d{6}-/ })).toBeVisible();
    await expect(app.syncStatus).toHaveText('1 waiting');
    expect(await bench.print('Label, 62 mm')).toMatch(
      /^Zofia Wiśniewska .*na wieczór.*przed końcem \d.*27,1 ml.*witaminę A.*Aqua, .*Retinol/,
    );
  });

  await test.step('the jar’s sheet has its volumes and the warning, in Polish', async () => {
    expect(await bench.print('Client’s sheet')).toMatch(
      /Zofia Wiśniewska.*Zużyć do.*Ciąża.*26,5 ml.*0,6 ml.*Wieczorem/,
    );
  });

  await test.step('the formula’s own sheet asks first, and answering is no edit', async () => {
    const formulas = new FormulasPage(page);
    await formulas.open();
    await formulas.card(1).getByRole('link', { name: 'Mix' }).click();
    await page.getByRole('link', { name: 'Open the formula' }).click();
    await bench.button('Generate PDF').click();
    const sheet = /Zofia Wiśniewska.*Ciąża.*Wieczorem.*Twój indywidualny krem.*4 maja 2099/;
    await page.getByLabel('Review date').fill('2099-05-04');
    await expect(page.getByRole('region', { name: 'Preview' })).toHaveText(sheet);
    await page.getByRole('dialog').getByRole('button', { name: 'Generate' }).click();
    expect(await bench.print('Print anyway')).toMatch(sheet);
    await expect(page.getByRole('link', { name: 'Mix', exact: true })).toBeVisible();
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
    expect(await recall.print('Label on A4')).toContain(`${CLIENT} Indywidualny krem`);
  });
});

test('a refill takes three taps, and a later caution stops every print of it', async ({
  app,
  page,
  server,
}) => {
  const consultant = await server.addAccount();
  const { client, notePregnancy } = await saveRetinolCream(server, consultant, 'en_GB');
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  await page.goto(`/clients/${client.uuid}`);
  const bench = new MixingPage(page);
  const mix = page.getByRole('link', { name: 'Mix', exact: true });

  await test.step('from the client’s page to the label, in another jar size', async () => {
    await mix.waitFor();
    await page.evaluate(() => {
      const count = () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1);
      addEventListener('pointerdown', count, true);
    });
    await mix.click();
    await page.getByRole('radio', { name: '30.0 ml' }).click();
    await expect(bench.step(RETINOL)).toHaveAccessibleName(/0\.6 ml/);
    await bench.tick(BASE);
    await bench.tick(RETINOL);
    expect(await bench.print('Finish and print the label')).toMatch(/Best used before.*27\.1 ml/);
    const ticks = 2;
    expect(Number(await page.evaluate(() => sessionStorage.taps)) - ticks).toBe(3);
  });

  await test.step('starting again forgets the lots, and the review date can be changed', async () => {
    await page.goBack();
    await mix.click();
    await bench.lot(BASE).fill('SPILT-1');
    await bench.tick(BASE);
    await bench.button('Start again').click();
    await expect(bench.lot(BASE)).toHaveValue('');
    await page.getByLabel('Review date').fill('2099-05-04');
    await bench.tick(BASE);
    await bench.tick(RETINOL);
    await bench.print('Finish and print the label');
    expect(await bench.print('Client’s sheet')).toContain('4 May 2099');
  });

  await test.step('the formula and both jars are flagged, and printing asks first', async () => {
    await notePregnancy();
    await page.goto(`/clients/${client.uuid}`);
    await expect(page.getByText('Check before this is used again')).toHaveCount(3);
    await page
      .getByRole('link', { name: /\d{6}-/ })
      .first()
      .click();
    await bench.button('Label on A4').click();
    await expect(page.getByRole('dialog')).toContainText('Pregnancy');
    await new Tour({ app, server }).check('the question before a print');
    await bench.button('Go back').click();
    await bench.button('Client’s sheet').click();
    const download = page.waitForEvent('download');
    await bench.button('Print anyway').click();
    expect((await download).suggestedFilename()).toMatch(/^skin-care-\d{6}-\w{4}-\w{4}\.pdf$/);
    expect(await readPdfText(await readFile(await (await download).path()))).toContain('Pregnancy');
  });
});
