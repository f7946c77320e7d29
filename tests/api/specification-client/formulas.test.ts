import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { readPdfText } from '../../support/pdf';
import { installationForTests, ISO_TIME, NUMBER, type Client } from './client';

const site = installationForTests();
const PATH = '/secured/api/skincareprogram';
const SAVE = `POST ${PATH}`;

let user: Client;
beforeAll(async () => {
  user = await site.addConsultant('ewa@example.com');
});

const program = {
  skinIndicatorWithPriorityDtos: [{ skinIndicatorId: 3, priority: 'HIGH' }],
  washProducts: [{ productId: 8, volume: 0, mixtureRole: 'WASH', comment: 'Mornings' }],
  readyProducts: [{ productId: 9, volume: 0, mixtureRole: 'CARE', comment: '' }],
  specialMixedProducts: {
    comment: 'Wieczorem, na suchą skórę',
    baseProducts: [{ productId: 1, volume: 44 }],
    activeProducts: [{ productId: 5, volume: 1.5 }],
  },
};

test('the evaluation data names its entries by keys of the public texts', async () => {
  const data = await user.ok('GET /secured/api/dataForEvaluations');
  const texts = await site.visitor.ok('GET /public/api/translations');
  for (const entry of [...data.products, ...data.skinIndicators]) {
    expect(texts[entry.namePlaceholder].pl_PL).toBeTruthy();
    expect(texts[entry.descriptionPlaceholder].es_ES).toBeTruthy();
    expect(entry.searchLinks.de_DE).toMatch(/^https:/);
  }
  const [base] = data.products;
  expect(base).toMatchObject({ productCategory: 'MODULAR', productUsage: 'BASE', isInOffer: true });
  expect(base.baseProductSuggestions[0]).toEqual({
    baseSize: NUMBER,
    increment: NUMBER,
    maxVolumeSuggestion: NUMBER,
    recommendedInput: NUMBER,
  });
  expect(data.skinIndicators[0].category).toBe(data.skinIndicators[0].skinIndicatorCategory);
  const [[indicatorId, score]] = Object.entries(data.productToIndicatorEvaluation[base.id]);
  expect(data.indicatorToProductEvaluation[indicatorId][base.id]).toBe(score);
  expect(data.retired).toEqual({ products: [], skinIndicators: [] });
});

test('a formula is saved, read, overwritten, saved as new and deleted', async () => {
  const first = await user.ok(SAVE, { ...program, colour: 'an unknown field' });
  expect(first).toMatchObject({
    ...program,
    id: NUMBER,
    pdfId: null,
    pdfOptions: null,
    createdDate: ISO_TIME,
    modifiedDate: ISO_TIME,
  });
  expect(await user.ok(`GET ${PATH}?id=${first.id}`)).toEqual(first);

  const second = await user.ok(SAVE, first);
  expect(second).toMatchObject({ id: first.id, uuid: first.uuid, version: first.version + 1 });
  expect(await user.refusal(SAVE, first)).toBe(409);
  expect(await user.refusal(`DELETE ${PATH}?id=${first.id}&version=${first.version}`)).toBe(409);
  await user.ok(SAVE, { ...program, id: first.id });

  const copy = await user.ok(SAVE, { ...first, id: undefined });
  expect(copy.id).not.toBe(first.id);
  expect(copy.uuid).not.toBe(first.uuid);
  expect(await user.ok(`DELETE ${PATH}?id=${first.id}`)).toBe(true);
  expect(await user.refusal(`GET ${PATH}?id=${first.id}`)).toBe(404);
});

test('what is left out or null takes its default', async () => {
  const saved = await user.ok(SAVE, {
    id: null,
    pdfId: null,
    createdDate: null,
    skinIndicatorWithPriorityDtos: [{ skinIndicatorId: 3 }],
    washProducts: [{ productId: 8, volume: null, comment: null }],
    readyProducts: null,
    specialMixedProducts: { activeProducts: [{ productId: 5, volume: 0.1 + 0.2 }] },
  });
  expect(saved).toMatchObject({
    skinIndicatorWithPriorityDtos: [{ skinIndicatorId: 3, priority: 'MEDIUM' }],
    washProducts: [{ productId: 8, volume: 0, mixtureRole: 'WASH', comment: '' }],
    readyProducts: [],
    specialMixedProducts: { comment: '', baseProducts: [], activeProducts: [{ volume: 0.3 }] },
  });
});

test('a repeat under one key changes nothing, and the feed tells of each write', async () => {
  const { cursor } = await user.ok('GET /secured/api/changes');
  const body = { ...program, uuid: randomUUID() };
  const key = { 'Idempotency-Key': 'first' };
  const saved = await user.ok(SAVE, body, key);
  expect(await user.ok(SAVE, body, key)).toEqual(saved);
  expect(await user.refusal(SAVE, { ...body, washComment: 'Other' }, key)).toBe(422);
  const feed = await user.ok(`GET /secured/api/changes?since=${cursor}`);
  expect(feed.changes).toMatchObject([{ uuid: body.uuid }]);
  expect(await user.refusal('GET /secured/api/changes?since=unknown')).toBe(409);
  const remove = `DELETE ${PATH}?uuid=${body.uuid}`;
  expect(await user.ok(remove, undefined, { 'Idempotency-Key': 'second' })).toBe(true);
});

test('a page holds the caller’s own formulas, whatever size is asked for', async () => {
  const other = await site.addConsultant('ola@example.com');
  const older = await other.ok(SAVE, program);
  const newer = await other.ok(SAVE, program);
  expect(await other.ok(`GET ${PATH}/page?pageNo=1&pageSize=1&search=`)).toEqual({
    mixtures: [older],
    page: 1,
    pageSize: 1,
    totalPages: 2,
  });
  expect((await other.ok(`GET ${PATH}/page?search=${newer.id}`)).mixtures).toEqual([newer]);
  expect(await other.ok(`GET ${PATH}/page?pageSize=1000`)).toMatchObject({
    pageSize: 200,
    mixtures: [newer, older],
  });

  for (const stranger of [user, site.admin]) {
    expect(await stranger.refusal(`GET ${PATH}?id=${older.id}`)).toBe(404);
    expect(await stranger.refusal(SAVE, older)).toBe(404);
    expect(await stranger.refusal(`${SAVE}/pdf/generate`, { id: older.id })).toBe(404);
    expect(await stranger.refusal(`DELETE ${PATH}?id=${older.id}`)).toBe(404);
  }
});

test('a PDF is generated and downloaded, and a save clears it', async () => {
  const saved = await user.ok(SAVE, program);
  const { id: pdfId } = await user.ok(`${SAVE}/pdf/generate`, {
    id: saved.id,
    showCompanyData: true,
    showReadyProducts: true,
    showSpecialMixedProducts: true,
    showVolume: true,
    showWashProducts: false,
  });
  const { version, stamp } = saved;
  expect(await user.ok(`GET ${PATH}?id=${saved.id}`)).toMatchObject({ pdfId, version, stamp });

  const download = `GET ${PATH}/pdf/download?mixtureId=${saved.id}&pdfId=${pdfId}`;
  const file = await user.send(download);
  expect(file.headers.get('Content-Type')).toBe('application/pdf');
  expect(file.headers.get('Content-Disposition')).toContain(`"${saved.id}.pdf"`);
  const text = await readPdfText(new Uint8Array(await file.arrayBuffer()));
  expect(text).toContain('Wieczorem, na suchą skórę');
  expect(text).not.toContain('Mornings');

  expect(await site.admin.refusal(download)).toBe(404);
  expect((await user.ok(SAVE, saved)).pdfId).toBeNull();
});

const line = { productId: 8, volume: 1000 };

test('a formula may reach each limit', async () => {
  const full = {
    washProducts: Array.from({ length: 200 }, () => line),
    washComment: 'ż'.repeat(5000),
  };
  expect(await user.ok(SAVE, full)).toMatchObject(full);
});

test.each([
  ['201 lines', { washProducts: Array.from({ length: 201 }, () => line) }, 400],
  ['a comment of 5,001 characters', { washComment: 'x'.repeat(5001) }, 400],
  ['1,000.1 ml', { washProducts: [{ ...line, volume: 1000.1 }] }, 400],
  ['a product that never existed', { washProducts: [{ productId: 99_999 }] }, 400],
  ['broken JSON', Buffer.from('{"id":'), 400],
  ['over 1 MB', { padding: 'x'.repeat(1024 * 1024) }, 413],
])('a formula with %s is refused', async (_what, body, status) => {
  expect(await user.refusal(SAVE, body)).toBe(status);
});
