import { Dexie } from 'dexie';

/**
 * Dexie starts a live query anew at each write, also while it is still running. During a sync the
 * runs of a slow query would pile up and starve the sync. So a run waits for the one before it, and
 * is left out if a later one has been asked for, since Dexie then wants only that one's result.
 */
export function oneAtATime<Value>(query: () => Promise<Value>): () => Promise<Value> {
  // Dexie's own promises, since it notes what a query reads only across those.
  let previous: Promise<unknown> = Dexie.Promise.resolve();
  let runsAskedFor = 0;

  async function runAfter(earlier: Promise<unknown>, run: number): Promise<Value> {
    await earlier;
    if (run < runsAskedFor) throw new Dexie.AbortError();
    return await query();
  }

  return async () => {
    const result = Dexie.Promise.resolve(runAfter(previous, ++runsAskedFor));
    previous = result.catch(() => undefined);
    return await result;
  };
}
