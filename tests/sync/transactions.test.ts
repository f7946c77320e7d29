import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { AccountStore } from '@/device/db/account-store';

async function nothingToDo() {
  await Promise.resolve();
}

test('a write stays one transaction across helpers that never touch the database', async () => {
  const store = new AccountStore('uid', { indexedDB: new IDBFactory(), IDBKeyRange });
  async function failHalfWay() {
    await store.state.set('salon', 'first');
    for (let count = 0; count < 3; count++) await nothingToDo();
    await store.state.set('lastSyncAt', 'second');
    throw new Error('Half way');
  }
  await expect(store.write(() => failHalfWay())).rejects.toThrow('Half way');
  expect(await store.state.table.count()).toBe(0);
});
