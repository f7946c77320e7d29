import { expect, test } from 'vitest';
import { downloadPdf, generatePdf, saveFormula } from '@/core/contract/formulas';
import { updatePdfData } from '@/core/contract/self-service';
import { exportTexts, importTexts } from '@/core/contract/translation-files';
import { keyedSave } from '../support/formulas';
import { blankPng } from '../support/logo';
import { createInstallation, ON_POSTGRES, signInAsAdmin } from './support/installation';

test.skipIf(ON_POSTGRES)("the built server's thread checks logos and renders PDFs", async () => {
  const server = await (await createInstallation()).start();
  const admin = await signInAsAdmin(server.url);
  const broken = await admin.send(updatePdfData, { body: { logo: 'data:image/png;base64,AAAA' } });
  expect(broken.fault).toMatchObject({ translationKey: 'ERROR_LOGO_UNREADABLE' });
  await admin.call(updatePdfData, { body: { logo: blankPng(50) } });

  const { id } = await admin.call(saveFormula, keyedSave());
  const query = { mixtureId: id, pdfId: (await admin.call(generatePdf, { body: { id } })).id };
  const pdfs = await Promise.all([1, 2, 3].map(() => admin.send(downloadPdf, { query })));
  for (const { text } of pdfs) expect(text).toMatch(/^%PDF-.*\/Subtype \/Image/s);
  await server.stop();
});

test.skipIf(ON_POSTGRES)(
  "the built server's thread reads XLIFF, also after a broken file",
  async () => {
    const server = await (await createInstallation()).start();
    const admin = await signInAsAdmin(server.url);
    const query = { locale: 'pl_PL', types: 'PDF' };
    const broken = await admin.send(importTexts, { query, body: '<xliff><file>' });
    expect(broken.fault).toMatchObject({ translationKey: 'ERROR_TEXT_FILE_UNREADABLE' });

    const { bytes, headers } = await admin.send(exportTexts, { query });
    expect(headers.get('Content-Type')).toBe('application/xliff+xml; charset=utf-8');
    const report = await admin.call(importTexts, { query, body: bytes });
    expect(report).toMatchObject({ changes: [], refused: [] });
    expect(report.unchanged).toBeGreaterThan(0);
    await server.stop();
  },
);
