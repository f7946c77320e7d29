import type { Page } from '@playwright/test';

type StorageFault = 'closeConnections' | 'loseConnections' | 'fillDisk' | 'freeDisk';

/** Runs in the page. It makes IndexedDB fail as Safari's does, which no browser switch can. */
function interceptIndexedDb() {
  const used = new Set<IDBDatabase>();
  const lost = new Set<IDBDatabase>();
  let isFull = false;

  IDBDatabase.prototype.transaction = new Proxy(Reflect.get(IDBDatabase.prototype, 'transaction'), {
    apply(begin, connection: IDBDatabase, args) {
      if (lost.has(connection)) {
        throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      }
      used.add(connection);
      return Reflect.apply(begin, connection, args);
    },
  });
  for (const method of ['add', 'put'] as const) {
    IDBObjectStore.prototype[method] = new Proxy(IDBObjectStore.prototype[method], {
      apply(write, store, args) {
        if (isFull) throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
        return Reflect.apply(write, store, args);
      },
    });
  }

  addEventListener('closeConnections', () => used.forEach((connection) => connection.close()));
  addEventListener('loseConnections', () => used.forEach((connection) => lost.add(connection)));
  addEventListener('fillDisk', () => (isFull = true));
  addEventListener('freeDisk', () => (isFull = false));
}

/** Call it before the page loads. Resolves with the function that causes a fault. */
export async function failingStorage(page: Page) {
  await page.addInitScript(interceptIndexedDb);
  return (fault: StorageFault) => page.evaluate((type) => dispatchEvent(new Event(type)), fault);
}
