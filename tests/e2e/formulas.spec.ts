import { getEvaluationData } from '@/core/contract/evaluations';
import { getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { referenceOf } from '@/core/domain/reference';
import { FormulasPage } from './pages/formulas-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

test('my formulas pages, searches and deletes offline', async ({ app, page, server, network }) => {
  const consultant = await server.addAccount();
  const api = await server.apiAs(consultant);
  const { products } = await api.call(getEvaluationData);
  const milk = await server.db
    .selectFrom('translations')
    .select('key')
    .where('value', '=', 'Gentle cleansing milk')
    .executeTakeFirstOrThrow();
  const productId = products.find(({ namePlaceholder }) => namePlaceholder === milk.key)?.id;
  const first = await api.call(saveFormula, { body: { washProducts: [{ productId }] } });
  for (let count = 0; count < 11; count++) await api.call(saveFormula, { body: {} });
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();

  const formulas = new FormulasPage(page);
  await formulas.open();
  await expect(formulas.cards).toHaveCount(10);
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(formulas.cards).toHaveCount(2);

  await formulas.search('12');
  await expect(formulas.cards.first()).toHaveAccessibleName('Formula 12');
  for (const query of ['MÍLK gentle', referenceOf(first.uuid).toLowerCase()]) {
    await formulas.search('no such thing');
    await expect(page.getByText('Nothing matches your search')).toBeVisible();
    await formulas.search(query);
    await expect(formulas.cards).toHaveText([/Formula 1.*Gentle cleansing milk/]);
  }

  await formulas.delete(formulas.card(1));
  await expect(formulas.cards).toHaveCount(0);
  network.restore();
  await app.resume();
  await app.expectSynced();
  const { mixtures } = await api.call(getFormulaPage, { query: { pageSize: 20 } });
  expect(mixtures).toHaveLength(11);
  expect(mixtures.map(({ id }) => id)).not.toContain(first.id);
});

test('the main page lists a draft, to continue or to discard', async ({ app, page, server }) => {
  await app.signIn(await server.addAccount());
  const wizard = new WizardPage(page);
  await wizard.startNew();
  await wizard.choose('Dry skin', 'Redness');
  await wizard.next('Suggestions');

  await app.goTo('Home');
  const drafts = page.getByRole('region', { name: 'Unfinished consultations' });
  await expect(drafts).toContainText('Dry skin and Redness');
  await drafts.getByRole('link', { name: 'Continue' }).click();
  await wizard.expectStage('Suggestions');

  await app.goTo('Home');
  await drafts.getByRole('button', { name: 'Discard' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(drafts).toBeHidden();
});

test('a link opens its formula as soon as that reaches the device', async ({
  consultant,
  page,
  server,
}) => {
  await page.goto('/formula?id=1&stage=FORMULA');
  await expect(page.getByText('This formula is not on this device')).toBeVisible();

  const api = await server.apiAs(consultant);
  const specialMixedProducts = {
    comment: 'From afar',
    baseProducts: [{ productId: 1, volume: 44 }],
  };
  await api.call(saveFormula, { body: { specialMixedProducts } });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(new WizardPage(page).comment('Personal cream')).toHaveValue('From afar');
});
