import { setImmediate as nextTurn } from 'node:timers/promises';

/** A save takes several turns of the event loop, and may wait for a slice at each. */
const SLICE_MS = 4;

/** Iterates in slices of time, between which the server answers other requests. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let sliceStart = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await nextTurn();
    sliceStart = performance.now();
  }
}

export async function mapPaced<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const item of paced(items)) results.push(convert(item));
  return results;
}
