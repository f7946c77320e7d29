import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { getChanges } from '@/core/contract/changes';
import { saveClient } from '@/core/contract/clients';
import { downloadPdf, generatePdf, reportPdfEvent, saveFormula } from '@/core/contract/formulas';
import { clientBody, fact } from '../support/clients';
import { formulaBody, newKey } from '../support/formulas';
import { readPdfText } from '../support/pdf';
import { serverForTests } from '../support/server';

const server = serverForTests();

async function generateOne(switches: object = {}) {
  const user = await server.signIn('APP_USER', { preferredLocale: 'pl_PL' });
  const formula = await user.call(saveFormula, { body: formulaBody() });
  const { cursor } = await user.call(getChanges);
  const pdf = await user.call(generatePdf, { body: { id: formula.id, ...switches } });
  return { user, formula, cursor, query: { mixtureId: formula.id, pdfId: pdf.id } };
}

test("a PDF is in the caller's language, and follows the switches", async () => {
  const { user, formula, query } = await generateOne({ showVolume: false });
  const { headers, bytes } = await user.send(downloadPdf, { query });
  const text = await readPdfText(bytes);

  expect(headers.get('Content-Disposition')).toBe(`attachment; filename="${formula.id}.pdf"`);
  for (const words of ['Skóra sucha', 'Lekka baza kremowa', 'Stosować wieczorem']) {
    expect(text).toContain(words);
  }
  expect(text).not.toMatch(/44,0|!!!/);
  expect((await server.auditTrail(user.email)).slice(-2)).toEqual([
    'GENERATE_PDF_SKIN_CARE_PROGRAM',
    'DOWNLOAD_PDF',
  ]);
});

test('it prints a warning that nobody has answered', async () => {
  const user = await server.signIn('APP_USER');
  const body = formulaBody();
  const [{ productId }] = body.specialMixedProducts.baseProducts;
  const client = await user.call(saveClient, {
    body: clientBody('Zofia', fact('avoidedProduct', productId)),
  });
  const { id } = await user.call(saveFormula, { body: { ...body, clientUuid: client.uuid } });
  const pdf = await user.call(generatePdf, { body: { id } });
  const { bytes } = await user.send(downloadPdf, { query: { mixtureId: id, pdfId: pdf.id } });
  expect(await readPdfText(bytes)).toContain('is on your list of products to avoid');
});

test('its id reaches devices, with version and stamp unchanged', async () => {
  const { user, formula, cursor, query } = await generateOne();
  const { changes } = await user.call(getChanges, { query: { since: cursor } });
  const { version, stamp } = formula;
  expect(changes).toMatchObject([{ record: { pdfId: query.pdfId, version, stamp } }]);
});

test('it is gone after a save, and was never there for a stranger', async () => {
  const { user, formula, query } = await generateOne();
  const admin = await server.signIn('ADMIN');
  expect((await admin.send(downloadPdf, { query })).status).toBe(404);
  expect((await admin.send(generatePdf, { body: { id: formula.id } })).status).toBe(404);

  expect((await user.call(saveFormula, { body: formula })).pdfId).toBeNull();
  expect((await user.send(downloadPdf, { query })).status).toBe(404);
});

test("a device's PDF event is audited once", async () => {
  const user = await server.signIn();
  const report = { headers: newKey(), body: { uuid: randomUUID(), event: 'DOWNLOADED' } };
  await user.call(reportPdfEvent, report);
  await user.call(reportPdfEvent, report);
  expect((await server.auditTrail(user.email)).slice(2)).toEqual(['DOWNLOAD_PDF']);
});

test.each([
  ['de_DE', 'Ihre Pflegerezeptur'],
  ['fi_FI', 'Twoja receptura pielęgnacyjna'],
])("a sheet is in the client's language, %s, if the system has it", async (language, title) => {
  const user = await server.signIn('APP_USER', { preferredLocale: 'pl_PL' });
  const body = clientBody('Greta Weiß', fact('language', language));
  const { uuid: clientUuid } = await user.call(saveClient, { body });
  const { id } = await user.call(saveFormula, { body: formulaBody({ clientUuid }) });
  const pdf = await user.call(generatePdf, { body: { id } });
  const { bytes } = await user.send(downloadPdf, { query: { mixtureId: id, pdfId: pdf.id } });
  expect(await readPdfText(bytes)).toContain(`${title} Greta Weiß`);
});
