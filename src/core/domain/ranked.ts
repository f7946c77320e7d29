import * as v from 'valibot';

// A value that several tablets set, such as a price, is a series of immutable records. The highest
// rank is in force, so tablets that hold the same records agree, in whatever order those came.

export const RankSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export interface Ranked {
  uuid: string;
  rank: number;
}

/** The time, so that the later of two offline edits stands. A slow clock still beats what it saw. */
export const rankAfter = (replaced: Pick<Ranked, 'rank'> | undefined, now: string): number =>
  Math.max(Date.parse(now), (replaced?.rank ?? 0) + 1);

export const lowestRankFirst = <Item extends Ranked>(items: readonly Item[]): Item[] =>
  items.toSorted((one, other) => one.rank - other.rank || (one.uuid < other.uuid ? -1 : 1));

export const inForceByProduct = <Item extends Ranked & { productId: number }>(
  items: readonly Item[],
): Map<number, Item> => new Map(lowestRankFirst(items).map((item) => [item.productId, item]));
