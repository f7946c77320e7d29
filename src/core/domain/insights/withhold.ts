import { groupByEach } from '../groups';

const LEAST_CLIENTS = 10;
const LEAST_SALONS = 3;
/** Counts are shown to the nearest multiple, which blurs what a single client adds. */
const COUNT_STEP = 5;

export interface Contribution {
  salonId: number;
  client: number;
}

export const roundTo = (step: number, value: number): number => Math.round(value / step) * step;
export const roundCount = (count: number): number => roundTo(COUNT_STEP, count);

function sizeOf<Item extends Contribution>(
  items: readonly Item[],
  belongs: (item: Item) => boolean = () => true,
): 'empty' | 'small' | 'large' {
  const clients = new Set<string>();
  const salons = new Set<number>();
  for (const item of items) {
    if (!belongs(item)) continue;
    clients.add(`${item.salonId} ${item.client}`);
    salons.add(item.salonId);
    if (clients.size >= LEAST_CLIENTS && salons.size >= LEAST_SALONS) return 'large';
  }
  return clients.size === 0 ? 'empty' : 'small';
}

export const isLargeEnough = (items: readonly Contribution[]): boolean => sizeOf(items) === 'large';

/**
 * The cells that may be shown beside the total of `items`. Each is large enough, and so is what
 * the total leaves after one of them, or after all. For that the smallest may have to go as well.
 */
export function shownCells<Item extends Contribution, Key>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly Key[],
): Map<Key, Item[]> {
  const leavesFew = (isLeft: (keys: readonly Key[]) => boolean): boolean =>
    sizeOf(items, (item) => isLeft(keysOf(item))) === 'small';
  const smallestFirst = [...groupByEach(items, keysOf)]
    .filter(([key, cell]) => isLargeEnough(cell) && !leavesFew((keys) => !keys.includes(key)))
    .sort(([, one], [, other]) => one.length - other.length);
  const shown = new Map(smallestFirst);
  const holdsWithheld = (keys: readonly Key[]): boolean => keys.some((key) => !shown.has(key));
  const givesAway =
    leavesFew(holdsWithheld) || leavesFew((keys) => keys.length === 0 || holdsWithheld(keys));
  return givesAway ? new Map(smallestFirst.slice(1)) : shown;
}
