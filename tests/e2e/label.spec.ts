import { saveClient } from '@/core/contract/clients';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { saveFormula } from '@/core/contract/formulas';
import { clientBody } from '../support/clients';
import { MixingPage } from './pages/mixing-page';
import { expect, test } from './support/fixtures';

const NAMES = ['ليلى عبد الله', 'נועה כהן', '王秀英', 'สมหญิง ใจดี', 'Ольга Ζωή → 🌸'];

test('a label is previewed and printed with a name in any script, in either size', async ({
  app,
  page,
  server,
}) => {
  const consultant = await server.addAccount();
  const api = await server.apiAs(consultant);
  const products = [...toCatalogue(await api.call(getEvaluationData)).products.values()];
  const lines = (wanted: string, volume: number) =>
    products
      .filter(({ kind }) => kind === wanted)
      .slice(0, 1)
      .map(({ id }) => ({ productId: id, volume }));
  const client = await api.call(saveClient, { body: clientBody(NAMES.join(' ')) });
  const specialMixedProducts = {
    baseProducts: lines('BASE', 44),
    activeProducts: lines('ACTIVE', 1),
  };
  await api.call(saveFormula, { body: { clientUuid: client.uuid, specialMixedProducts } });
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  await page.goto(`/clients/${client.uuid}`);
  await page.getByRole('link', { name: 'Mix', exact: true }).click();
  const bench = new MixingPage(page);
  for (const step of [bench.steps.first(), bench.steps.last()]) {
    await step.click();
    await expect(step).toBeChecked();
  }

  const printed = await bench.print('Finish and print the label');
  expect(printed).toContain('Ingredients Aqua, ');
  expect(printed).not.toContain('\uFFFD');
  const pieces = page.getByRole('figure');
  await expect(pieces).toHaveCount(1);
  for (const name of NAMES) await expect(pieces).toContainText(name);
  await expect(page.getByText('A label is no safety assessment')).toBeVisible();

  await page.getByRole('radio', { name: 'Small' }).click();
  await expect(page.getByText('Hand over the printed card with the jar')).toBeVisible();
  expect(await bench.print('Label, 62 mm')).toMatch(/See the card: .*Card 1 of 1/);
});
