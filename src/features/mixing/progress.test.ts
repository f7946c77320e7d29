import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import type { BatchInput } from '@/core/domain/jar/batch';
import { AccountStore } from '@/device/db/account-store';
import { listBatches } from '@/device/db/batches';
import { forgetAtLogout } from '@/device/db/forget';
import { editProgress, finishMixing, readProgress } from './progress';

const NOW = '2026-03-02T10:00:00.000Z';
const formulaUuid = '0b6f7c1e-5d0a-4a53-9a55-0c3f1f6f2a10';
const batch: BatchInput = {
  formulaUuid,
  mixedOn: '2026-03-02',
  language: 'en_GB',
  components: [{ productId: 1, role: 'BASE', name: 'Lotion', volume: 44 }],
};

test('two tabs that finish the same jar record one batch, and the next jar starts empty', async () => {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const [one, other] = [new AccountStore('anna', storage), new AccountStore('anna', storage)];
  await editProgress(one, formulaUuid, () => ({ ticks: ['base'], lots: { 1: 'A7' } }));
  await Promise.all([one, other, one].map((tab) => finishMixing(tab, batch, NOW)));
  expect(await listBatches(one)).toHaveLength(1);
  expect(await readProgress(other, formulaUuid)).toEqual({ ticks: [], lots: {} });
});

test('a batch that cannot be recorded keeps its checklist', async () => {
  const store = new AccountStore('anna', { indexedDB: new IDBFactory(), IDBKeyRange });
  await editProgress(store, formulaUuid, () => ({ ticks: ['base'] }));
  await expect(finishMixing(store, { ...batch, mixedOn: 'soon' }, NOW)).rejects.toThrow('Invalid');
  expect((await readProgress(store, formulaUuid)).ticks).toEqual(['base']);
});

test('a half-mixed jar waits through a logout', async () => {
  const store = new AccountStore('anna', { indexedDB: new IDBFactory(), IDBKeyRange });
  const begun = { ticks: ['base'], lots: { 1: 'A7' } };
  await editProgress(store, formulaUuid, () => begun);
  await forgetAtLogout(store);
  expect(await readProgress(store, formulaUuid)).toEqual(begun);
});
