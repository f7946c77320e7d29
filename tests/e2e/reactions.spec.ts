import { randomUUID } from 'node:crypto';
import { saveBatch } from '@/core/contract/batches';
import { saveRecord } from '@/core/contract/records';
import { Tour } from './accessibility/tour';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

test('a reaction is recorded offline, leads to a new formula, warns, and reaches the brand', async ({
  app,
  page,
  server,
  network,
  newDevice,
}) => {
  const consultant = await server.addAccount();
  const [records, api] = [await recordsOf(server, consultant), await server.apiAs(consultant)];
  const clientUuid = await records.addClient({ name: 'Zofia' });
  async function mix(daysAgo: number, cream: Record<string, number>) {
    const createdDate = new Date(Date.now() - daysAgo * 864e5).toISOString();
    const mixedOn = createdDate.slice(0, 10);
    const conditions = { Wrinkles: 'HIGH' } as const;
    const formula = await records.addFormula(clientUuid, { on: mixedOn, conditions, cream });
    const { baseProducts, activeProducts } = formula.specialMixedProducts;
    const components = [...baseProducts, ...activeProducts].map((portion, index) => ({
      ...portion,
      role: index === 0 ? 'BASE' : 'ACTIVE',
      name: Object.keys(cream)[index],
      lot: `L-${daysAgo}${index}`,
    }));
    const jar = { formulaUuid: formula.uuid, clientUuid, mixedOn, components, language: 'en_GB' };
    return api.call(saveBatch, { body: { uuid: randomUUID(), createdDate, ...jar } });
  }
  const first = await mix(60, { 'Light cream base': 44 });
  const followUp = { clientUuid, batchUuid: first.uuid, regularity: 'DAILY', severities: [] };
  const body = { uuid: randomUUID(), day: first.mixedOn, ...followUp };
  await api.call(saveRecord, { query: { type: 'visit' }, body });
  const second = await mix(5, { 'Light cream base': 44, 'Retinol 2%': 1 });

  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();
  const tour = new Tour({ app, server });
  const dialog = page.getByRole('dialog').last();
  await tour.go(`/clients/${clientUuid}`, 'Zofia');
  await tour.press('Patch test');
  await tour.press('Save');
  await expect(dialog).toBeHidden();
  await tour.press('The skin reacted');
  await expect(dialog).toBeVisible();
  await tour.press('Save');
  await expect(dialog).toContainText('Choose at least one symptom');
  await dialog.getByLabel('Redness').check();
  await dialog.getByRole('radio', { name: 'Severe' }).check();
  await dialog.getByLabel('Private note').fill('After a day in the sun');
  await expect(dialog).toContainText('see a doctor today');
  await tour.check('recording a reaction');
  await tour.press('Save');
  await expect(dialog.getByRole('list', { name: 'New in this jar' })).toContainText('Retinol');
  await expect(dialog).toContainText('Compared with 1 tolerated jar');
  await tour.check('the suspects');

  await tour.press('See what would be sent');
  await expect(dialog).toContainText('Retinol 2%, lot L-51');
  await tour.press('Send to the brand');
  await expect(dialog).toContainText('The report goes with the next sync');
  await tour.press('Propose a formula without them');
  await expect(tour.main).toContainText('leave out the suspects');
  await expect(tour.main).not.toContainText('Retinol');

  const warning = page.getByText(/A reaction was recorded on/).first();
  await page.evaluate(
    (url) => history.pushState({}, '', url),
    `/mixing?formula=${second.formulaUuid}`,
  );
  await expect(warning).toBeVisible();
  await tour.go(`/clients/${clientUuid}`, 'Zofia');
  await page.getByRole('link', { name: 'Repeat this formula' }).first().click();
  await expect(page).toHaveURL(/draft=/);
  await expect(warning).toBeVisible();

  network.restore();
  await app.resume();
  await app.expectSynced();
  const office = await newDevice();
  await office.app.signIn(await server.addAccount('ADMIN'));
  const inbox = new Tour({ app: office.app, server });
  await inbox.screen('/admin/reaction-reports', 'Reaction reports');
  await expect(inbox.main.getByRole('row', { name: /Severe/ })).toContainText(
    'Retinol 2%, lot L-51',
  );
  await expect(inbox.main).not.toContainText(/Zofia|in the sun/);

  await tour.go(`/clients/${clientUuid}`, 'Zofia');
  await tour.press('Erase');
  await expect(dialog).toContainText(
    /consents.*2 formulas.*2 jars.*1 follow-up.*1 reaction.*1 patch test/,
  );
});
