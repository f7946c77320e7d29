import { getProductPhoto } from '@/core/contract/product-photos';
import { isRefusal } from '@/device/api/errors';
import type { AccountStore } from '@/device/db/account-store';
import type { Device } from '@/device/session/device';
import { createAccountApi } from '@/device/session/tokens';
import { forEachAccount } from './each-account';

async function refreshPhotosOf(device: Device, store: AccountStore): Promise<void> {
  const { state, productPhotos } = store;
  const etag = await state.get('evaluationDataEtag');
  if (etag === (await state.get('productPhotosEtag'))) return;
  const { products = [] } = (await state.get('evaluationData')) ?? {};
  const wanted = new Set(products.flatMap(({ photo }) => photo ?? []));
  const held = await productPhotos.toCollection().primaryKeys();
  await store.write(() => productPhotos.bulkDelete(held.filter((photo) => !wanted.has(photo))));

  const api = createAccountApi(device, store);
  for (const photo of [...wanted].filter((each) => !held.includes(each))) {
    try {
      const bytes = await (await api.download(getProductPhoto, { query: { photo } })).arrayBuffer();
      await store.write(async () => {
        if (await state.get('login')) await productPhotos.put(bytes, photo);
      });
    } catch (error) {
      if (!isRefusal(error, 'NOT_FOUND')) throw error;
    }
  }
  await store.write(() => state.set('productPhotosEtag', etag));
}

/** Fetches the photos of the products in use, one at a time, and drops all others. */
export function refreshProductPhotos(device: Device): Promise<void> {
  return device.exclusively('mixtura-product-photos', () =>
    forEachAccount(device, (store) => refreshPhotosOf(device, store)),
  );
}
