import { Dexie, liveQuery } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { oneAtATime } from './one-at-a-time';

test('writes during a slow live query cost one more run, and it goes on following', async () => {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  // A live query does nothing where there is no IndexedDB at all.
  const { dependencies } = Dexie;
  const browsers = { ...dependencies };
  Object.assign(dependencies, storage);
  onTestFinished(() => void Object.assign(dependencies, browsers));
  const db = new Dexie('one-at-a-time', { ...storage, cache: 'disabled' });
  db.version(1).stores({ rows: '++id' });
  await db.open();
  const rows = db.table('rows');

  let gate = Dexie.Promise.resolve();
  let runs = 0;
  const counts: number[] = [];
  const query = oneAtATime(async () => {
    runs++;
    await gate;
    return await rows.count();
  });
  const subscription = liveQuery(query).subscribe((count) => counts.push(count));
  onTestFinished(() => subscription.unsubscribe());
  const shows = (all: number[]) => vi.waitFor(() => expect(counts).toEqual(all), 60_000);
  await shows([0]);

  runs = 0;
  let open = () => {};
  gate = new Dexie.Promise<void>((resolve) => (open = resolve));
  for (let write = 0; write < 20; write++) await rows.add({});
  expect(runs).toBe(1);
  open();
  await shows([0, 20]);
  expect(runs).toBe(2);

  await rows.add({});
  await shows([0, 20, 21]);
});
