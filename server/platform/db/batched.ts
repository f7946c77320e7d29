import type { Db } from './tables';

/** Keeps a statement far below the number of values that it may bind. */
const MAX_BATCH_SIZE = 64;

interface Batch<Item, Result> {
  items: Item[];
  result: Promise<Result>;
}

/** Changes that share a transaction move in step. Requests arrive in events of their own. */
function gatheringOn(db: Db): Promise<void> {
  return new Promise((resolve) => {
    if (db.isTransaction) queueMicrotask(() => process.nextTick(resolve));
    else setImmediate(resolve);
  });
}

/**
 * Lets calls that come at the same moment share one statement, whose cost hardly grows with its
 * rows. Each caller gets the whole result, or the error.
 */
export function batched<Item, Result>(
  run: (db: Db, items: Item[]) => Promise<Result>,
): (db: Db, item: Item) => Promise<Result> {
  const gathering = new WeakMap<Db, Batch<Item, Result>>();

  function open(db: Db): Batch<Item, Result> {
    const items: Item[] = [];
    const result = gatheringOn(db).then(() => {
      if (gathering.get(db)?.items === items) gathering.delete(db);
      return run(db, items);
    });
    gathering.set(db, { items, result });
    return { items, result };
  }

  return (db, item) => {
    const { items, result } = gathering.get(db) ?? open(db);
    if (items.push(item) === MAX_BATCH_SIZE) gathering.delete(db);
    return result;
  };
}
