import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ClientDetailsSchema } from '@/core/domain/client/client';
import { presentChoices } from '@/core/domain/consent/present-choices';
import { batchNumberOf } from '@/core/domain/jar/batch';
import { readPdfText } from '../../../../tests/support/pdf';
import { pdfInput } from '../../../../tests/support/pdf-input';
import { BARE_JPEG } from '../../../../tests/support/photos';
import { sampleOf } from '../../../../tests/support/record-samples';
import { renderClientPdf } from './client-pdf';
import { SECTIONS } from './sections';

const uuid = '0b0e7c52-3f1d-4c56-9a55-0d1f6a0c7e11';
const now = '2026-03-02T09:15:00.000Z';

function render(pictures = {}, changes = {}) {
  const client = { ...v.parse(ClientDetailsSchema, { name: 'Ada' }), uuid };
  const records = SECTIONS.map(({ type }) => [
    type.type,
    [
      {
        ...sampleOf(type, { mark: `marked-${type.type}` }),
        ...changes[type.type],
        uuid,
        createdDate: now,
      },
    ],
  ]);
  return renderClientPdf(
    { ...pdfInput(), client, now, pictures },
    { records: new Map(records), drafts: [], choices: presentChoices([], null) },
  );
}

test('prints each section, and a consent in the words that were signed', async () => {
  const text = await readPdfText(render());
  for (const { heading } of SECTIONS) expect(text).toContain(pdfInput().translator.t(heading));
  expect(text).toContain('marked-consent');
  expect(text).toContain('marked-formula');
});

test('shows a photo, or says that its picture was out of reach', async () => {
  const whole = render({ [uuid]: `data:image/jpeg;base64,${BARE_JPEG.toString('base64')}` });
  expect(Buffer.from(whole).includes(BARE_JPEG)).toBe(true);
  expect(await readPdfText(whole)).not.toContain('was not on this device');
  expect(await readPdfText(render())).toContain('was not on this device');
});

test('a late reaction is the result of a patch test that was marked as clear', async () => {
  const resultWith = (patchTestUuid) =>
    readPdfText(render({}, { patchTest: { isClear: true }, reaction: { patchTestUuid } }));
  expect(await resultWith(null)).toContain('No reaction');
  expect(await resultWith(uuid)).toContain('The skin reacted');
  expect(await resultWith(uuid)).not.toContain('No reaction');
});

test('names a jar by the number on its label, wherever it is mentioned', async () => {
  const ofJar = { batchUuid: uuid, mixedOn: '2026-03-02' };
  const text = await readPdfText(render({}, { batch: ofJar, visit: ofJar, lotCorrection: ofJar }));
  expect(text.split(batchNumberOf({ uuid, ...ofJar })).length - 1).toBe(3);
});
