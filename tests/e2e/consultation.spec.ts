import { readFile } from 'node:fs/promises';
import { getFormulaPage } from '@/core/contract/formulas';
import { readPdfText } from '../support/pdf';
import { AppPage } from './pages/app-page';
import { FormulasPage } from './pages/formulas-page';
import { WizardPage } from './pages/wizard-page';
import { coldStart } from './support/cold-start';
import { expect, test } from './support/fixtures';

const SAVE = 'POST /secured/api/skincareprogram';
const POLISH = 'Zażółć gęślą jaźń: stosować co wieczór';

test('a whole consultation offline reaches the server once, despite a lost reply', async ({
  app,
  page,
  consultant,
  server,
  network,
  newDevice,
}) => {
  await app.waitUntilReadyForOffline();
  network.cut();
  const tablet = await coldStart(page);
  const { syncStatus } = new AppPage(tablet);
  const wizard = new WizardPage(tablet);
  const api = await server.apiAs(consultant);
  const onServer = async () => (await api.call(getFormulaPage)).mixtures;

  await test.step('mix, save and hand over the PDF with no network', async () => {
    await tablet.getByRole('link', { name: 'Start from skin conditions' }).click();
    await wizard.composeFormula();
    await wizard.comment('Personal cream').fill(POLISH);
    const pdf = await readFile(await (await wizard.generatePdf()).path());
    const text = await readPdfText(pdf);
    for (const part of ['Dry skin', 'Soothing barrier base', 'Calming serum', POLISH]) {
      expect(text).toContain(part);
    }
    expect(pdf.length).toBeLessThan(100_000);
    await expect(syncStatus).toHaveText('1 waiting');
    expect(await onServer()).toEqual([]);
  });

  await test.step('the server takes the formula, and its replies are lost', async () => {
    let sends = 0;
    network.failWith((request) => (request === SAVE && ++sends ? 'loseReply' : undefined));
    await expect(async () => {
      await tablet.evaluate(() => dispatchEvent(new Event('online')));
      expect(sends).toBeGreaterThan(1);
    }).toPass();
    await expect.poll(onServer).toHaveLength(1);
    await expect(syncStatus).toHaveText('1 waiting');
  });

  await test.step('the network heals, and the formula has its number', async () => {
    network.restore();
    const formulas = new FormulasPage(tablet);
    await formulas.open();
    await expect(syncStatus).toHaveText('All synced');
    const [formula, ...doubles] = await onServer();
    expect(doubles).toEqual([]);
    expect(formula).toMatchObject({ id: 1, specialMixedProducts: { comment: POLISH } });
    await expect(formulas.card(1)).toContainText('Synced');
  });

  await test.step('the consultant’s other device shows it', async () => {
    const phone = await newDevice({ viewport: { width: 390, height: 844 } });
    await phone.app.signIn(consultant);
    const formulas = new FormulasPage(phone.page);
    await formulas.open();
    await expect(formulas.cards).toHaveCount(1);
    await expect(formulas.card(1)).toContainText('Ceramide complex');
  });
});
