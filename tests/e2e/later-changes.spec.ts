import { randomUUID } from 'node:crypto';
import { saveFormula } from '@/core/contract/formulas';
import { createRecall } from '@/core/contract/recalls';
import { saveRecord } from '@/core/contract/records';
import { dayOf } from '@/core/domain/day';
import { addDays } from '@/core/domain/jar/shelf-life';
import { cardMergeType } from '@/core/records/card-merge';
import { consentType } from '@/core/records/consent';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { pdfChoiceType } from '@/core/records/pdf-choice';
import { photoType } from '@/core/records/photo';
import { reactionType } from '@/core/records/reaction';
import { shelfNoteType } from '@/core/records/shelf-note';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { newKey } from '../support/formulas';
import { sampleOf } from '../support/record-samples';
import { MixingPage } from './pages/mixing-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

// A screen must stay true when what it names changes afterwards.

const BASE = 'Light cream base';

/** A client with a formula and its jar, and a way to save what a second tablet would. */
async function salonOn(server) {
  const consultant = await server.addAccount();
  const [records, api] = [await recordsOf(server, consultant), await server.apiAs(consultant)];
  const clientUuid = await records.addClient({ name: 'Ada' });
  const visit = { on: '2025-04-06', conditions: { Wrinkles: 'HIGH' }, cream: { [BASE]: 44 } };
  const formula = await records.addFormula(clientUuid, visit);
  const jar = await records.addBatch(formula, 'QQ-9000');
  const save = (type, content) =>
    api.call(saveRecord, {
      query: { type: type.type },
      headers: newKey(),
      body: { ...sampleOf(type, { mark: 'sample' }), uuid: randomUUID(), ...content },
    });
  const [{ productId }] = jar.components;
  return { consultant, records, api, clientUuid, formula, jar, productId, save };
}

test('a client’s page goes by a jar’s corrected lot', async ({ app, page, server }) => {
  const { consultant, clientUuid, jar, productId, save } = await salonOn(server);
  const correct = (lot: string, rank: number) =>
    save(lotCorrectionType, { batchUuid: jar.uuid, clientUuid, productId, lot, rank });
  await correct('AB2611', 1);
  const admin = await server.apiAs(server.admin);
  await admin.call(createRecall, { body: { productId, lots: ['AB2611'], message: 'Stop' } });
  await app.signIn(consultant);
  await page.goto(`/clients/${clientUuid}`);
  const warning = page.getByText(`${BASE} has been recalled`);
  await expect(warning).toBeVisible();

  await correct('ZX-9040', 2);
  await app.resume();
  await expect(warning).toBeHidden();
});

test('a reaction takes nothing from a formula that is now another client’s, nor is it reported without consent', async ({
  app,
  page,
  server,
}) => {
  const { consultant, records, api, clientUuid, formula, jar, save } = await salonOn(server);
  const { components, mixedOn } = jar;
  const reaction = { clientUuid, batchUuid: jar.uuid, components, mixedOn, isReported: undefined };
  await save(reactionType, reaction);
  const moved = { ...formula, clientUuid: await records.addClient({ name: 'Bea' }) };
  await api.call(saveFormula, { headers: newKey(), body: moved });
  await app.signIn(consultant);
  await page.goto(`/clients/${clientUuid}`);
  await page.getByRole('button', { name: /^Suspects/ }).click();
  const report = page.getByRole('button', { name: 'See what would be sent' });
  await expect(report).toBeVisible();

  await save(consentType, { clientUuid, choices: { healthData: false }, signature: null });
  await app.resume();
  await expect(page.getByRole('dialog')).toContainText('cannot be reported from here');
  await expect(report).toBeHidden();

  await page.getByRole('button', { name: 'Propose a formula without them' }).click();
  await expect(page.getByRole('checkbox', { name: 'Wrinkles' })).not.toBeChecked();
});

test('a merged card does not deny the photos that it holds', async ({ app, page, server }) => {
  const { consultant, records, clientUuid, save } = await salonOn(server);
  const otherClientUuid = await records.addClient({ name: 'Ada B.' });
  const no = await save(consentType, { clientUuid, choices: { photos: false }, signature: null });
  await save(consentType, { clientUuid: otherClientUuid });
  await save(photoType, { clientUuid: otherClientUuid });
  await save(cardMergeType, { clientUuid, otherClientUuid, earlierUuids: [no.uuid] });
  await app.signIn(consultant);
  await page.goto(`/clients/${clientUuid}`);
  await expect(page.getByRole('main')).toContainText('sign for those that it holds');
  await expect(page.getByRole('main')).not.toContainText('none are kept');
});

test('a tick holds the shelf’s lot, and an untick lets it follow the shelf again', async ({
  app,
  page,
  server,
}) => {
  const { consultant, formula, productId, save } = await salonOn(server);
  const bench = new MixingPage(page);
  async function openBottle(lot: string, rank: number) {
    await save(shelfNoteType, { productId, lot, rank, expiresOn: null });
    await app.resume();
  }
  await app.signIn(consultant);
  await page.goto(`/mixing?formula=${formula.uuid}`);
  await openBottle('A-1', 1);
  await expect(bench.lot(BASE)).toHaveValue('A-1');
  await bench.tick(BASE);
  await openBottle('B-2', 2);
  await app.goTo('Shelf');
  await expect(page.getByRole('main')).toContainText('B-2');
  await page.goBack();
  await expect(bench.lot(BASE)).toHaveValue('A-1');

  await bench.step(BASE).click();
  await expect(bench.lot(BASE)).toHaveValue('B-2');
});

test('a jar that was left on another day says so, and keeps from its first tick', async ({
  app,
  page,
  server,
}) => {
  const { consultant, formula } = await salonOn(server);
  const bench = new MixingPage(page);
  const note = page.getByText('was begun on');
  await app.signIn(consultant);
  await page.goto(`/mixing?formula=${formula.uuid}`);
  const review = page.getByLabel('Review date');
  async function comeBackOn(day: string) {
    await page.clock.setSystemTime(`${day}T12:00`);
    await page.reload();
    await expect(note).toBeVisible();
  }
  const dayIn = (days: number) => addDays(dayOf(new Date().toISOString()), days);
  await review.fill('2099-01-05');
  await bench.tick(BASE);
  await bench.step(BASE).click();
  await expect(bench.step(BASE)).not.toBeChecked();
  await expect(note).toBeHidden();

  await comeBackOn(dayIn(2));
  await bench.button('Start again').click();
  await expect(note).toBeHidden();
  await expect(review).not.toHaveValue('2099-01-05');

  const mixedOn = dayIn(2);
  await bench.tick(BASE);
  await comeBackOn(dayIn(4));
  await page.getByRole('button', { name: /^Finish/ }).click();
  await expect(page).toHaveURL(/\/batch\?/);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(
    mixedOn.slice(2).replaceAll('-', ''),
  );
});

test('a jar that would already be past its date cannot be finished', async ({
  app,
  page,
  server,
}) => {
  const { consultant, formula, productId } = await salonOn(server);
  await server.db
    .updateTable('products')
    .set({ usage: JSON.stringify({ daysAfterMixing: 2 }) })
    .where('id', '=', productId)
    .execute();
  await server.db.transaction().execute((tx) => bumpCatalogueVersion(tx, new Date()));
  await app.signIn(consultant);
  await page.goto(`/mixing?formula=${formula.uuid}`);
  await new MixingPage(page).tick(BASE);
  await page.clock.setSystemTime(Date.now() + 5 * 864e5);
  await page.reload();
  await expect(page.getByText('already past its use-by date')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Finish/ })).toBeDisabled();
});

test('the review day of an earlier visit stays on its own sheet alone', async ({
  app,
  page,
  server,
}) => {
  const { consultant, formula, save } = await salonOn(server);
  await save(pdfChoiceType, {
    formulaUuid: formula.uuid,
    reviewOn: '2099-01-05',
    createdDate: formula.modifiedDate,
  });
  const wizard = new WizardPage(page);
  const review = page.getByLabel('Review date');
  await app.signIn(consultant);
  await page.goto(`/formula?uuid=${formula.uuid}&stage=FORMULA`);
  await wizard.button('Generate PDF').click();
  await expect(review).toHaveValue('2099-01-05');
  await wizard.button('Cancel').click();

  await wizard.comment('Personal cream').fill('Evenings');
  await wizard.button('Generate PDF').click();
  await wizard.button('Save as new').click();
  await expect(review).not.toHaveValue('2099-01-05');
});

test('a second form warns before a no deletes the photos', async ({ app, page, server }) => {
  const { consultant, clientUuid, save } = await salonOn(server);
  await save(consentType, { clientUuid });
  await save(photoType, { clientUuid });
  await app.signIn(consultant);
  await page.goto(`/clients/${clientUuid}`);
  await page.getByRole('button', { name: 'Hand the tablet over' }).click();
  const photos = page.getByRole('radiogroup', { name: /photos/ });
  const warning = page.getByText('deleted for good');
  await photos.getByLabel('No').check();
  await expect(warning).toBeVisible();
  await photos.getByLabel('Yes').check();
  await expect(warning).toBeHidden();
});

test('a walk-in’s jar brings its conditions to the client, and Next formula ends with the next jar', async ({
  app,
  page,
  server,
}) => {
  const { consultant, records } = await salonOn(server);
  const clientUuid = await records.addClient({ name: 'Bea' });
  const visit = { on: '2025-04-06', conditions: { Redness: 'HIGH' }, cream: { [BASE]: 44 } };
  const walkIn = await records.addFormula(null, visit);
  await records.addBatch({ ...walkIn, clientUuid });
  await app.signIn(consultant);
  await page.goto(`/clients/${clientUuid}`);
  await page.getByRole('button', { name: 'Follow-up' }).click();
  const dialog = page.getByRole('dialog');
  await dialog
    .getByRole('radiogroup', { name: /Redness/ })
    .getByRole('radio')
    .nth(1)
    .check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  const next = page.getByRole('link', { name: 'Next formula' });
  await next.click();
  await expect(page).toHaveURL(/draft=/);
  await expect(page.getByRole('main')).toContainText('Redness');

  await page.goto(`/clients/${clientUuid}`);
  await expect(next).toBeVisible();
  await records.addBatch({ ...walkIn, clientUuid, createdDate: new Date().toISOString() });
  await app.resume();
  await expect(next).toBeHidden();
});
