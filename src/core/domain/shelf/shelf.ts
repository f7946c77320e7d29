import * as v from 'valibot';
import { LotSchema } from '../jar/batch';
import type { Day } from '../jar/shelf-life';
import { RankSchema } from '../ranked';
import { DaySchema, IdSchema } from '../values';

/** How one product stands on a salon's shelf: its open bottle, or the last one if it has run out. */
export const ShelfNoteSchema = v.object({
  productId: IdSchema,
  lot: LotSchema,
  expiresOn: v.nullable(DaySchema),
  isOutOfStock: v.boolean(),
  rank: RankSchema,
});
export type ShelfNote = v.InferOutput<typeof ShelfNoteSchema>;

/** The notes in force, by product id. A product without one is in stock, from an unknown lot. */
export type Shelf = ReadonlyMap<number, ShelfNote>;

export function openBottleOf(shelf: Shelf, productId: number): ShelfNote | undefined {
  const note = shelf.get(productId);
  return note?.isOutOfStock ? undefined : note;
}

/** A bottle may be used on the day of its expiry. */
export const expiresBefore = ({ expiresOn }: ShelfNote, day: Day): boolean =>
  expiresOn !== null && expiresOn < day;
