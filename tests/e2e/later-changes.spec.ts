import { saveFormula } from '@/core/contract/formulas';
import { createRecall } from '@/core/contract/recalls';
import { cardMergeType } from '@/core/records/card-merge';
import { consentType } from '@/core/records/consent';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { pdfChoiceType } from '@/core/records/pdf-choice';
import { photoType } from '@/core/records/photo';
import { reactionType } from '@/core/records/reaction';
import { newKey } from '../support/formulas';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';
import { BASE, salonOn } from './support/returning-client';

// A screen must stay true when what it names changes afterwards.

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
