import { expect, test } from 'vitest';
import { getEvaluationData } from '@/core/contract/evaluations';
import { MAX_PRODUCT_PHOTO_BYTES, putProductPhoto } from '@/core/contract/product-photos';
import { getProduct, saveProduct } from '@/core/contract/products';
import { refreshProductPhotos } from '@/device/sync/product-photos';
import { refreshReferenceData } from '@/device/sync/reference-data';
import { BARE_JPEG, markedJpeg } from '../support/photos';
import { salonsForTests } from '../support/salon';

const salons = salonsForTests();

async function save(fields: object) {
  const admin = await salons.server.signIn('ADMIN');
  const stored = await admin.call(getProduct, { query: { id: 1 } });
  return admin.send(saveProduct, { body: { ...stored, ...fields } });
}

test('a tablet fetches a photo once, apart from the catalogue, and drops it when it goes', async () => {
  const admin = await salons.server.signIn('ADMIN');
  const { photo } = await admin.call(putProductPhoto, { body: BARE_JPEG });
  await save({ photo });
  const { one } = await salons.twoTablets();
  let [fetched, isCut] = [0, true];
  one.carry = ({ url }, send) => {
    if (!url.pathname.endsWith('product-photo')) return send();
    if (isCut) return Promise.reject(new Error('offline'));
    fetched++;
    return send();
  };
  async function held() {
    await refreshReferenceData(one.device);
    await refreshProductPhotos(one.device);
    return (await one.store.productPhotos.toArray()).map((bytes) => Buffer.from(bytes));
  }

  await expect(held()).rejects.toThrow('got no answer');
  expect((await one.store.state.get('evaluationData'))?.products[0]?.photo).toBe(photo);
  isCut = false;
  expect(await held()).toEqual([BARE_JPEG]);
  // As a program that knows no photos saves it.
  await save({ photo: undefined });
  expect([await held(), fetched]).toEqual([[BARE_JPEG], 1]);
  await save({ photo: '' });
  expect(await held()).toEqual([]);
  expect((await admin.call(getEvaluationData)).products[0]?.photo).toBeUndefined();
});

test('what is no small JPEG, or was never uploaded, is refused', async () => {
  const admin = await salons.server.signIn('ADMIN');
  const upload = (body: unknown) => admin.send(putProductPhoto, { body });
  expect((await upload('<svg/>')).fault.translationKey).toBe('ERROR_PHOTO_NOT_JPEG');
  expect((await upload(markedJpeg('large', MAX_PRODUCT_PHOTO_BYTES + 1))).status).toBe(413);
  expect((await save({ photo: 'a'.repeat(64) })).fault.field).toBe('photo');
});
