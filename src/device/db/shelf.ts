import { inForceByProduct, rankAfter } from '@/core/domain/ranked';
import type { Shelf, ShelfNote } from '@/core/domain/shelf/shelf';
import { shelfNoteType } from '@/core/records/shelf-note';
import type { AccountStore } from './account-store';
import { listRecords } from './read-records';
import { saveRecord } from './write-records';

export async function readShelf(store: AccountStore): Promise<Shelf> {
  return inForceByProduct(await listRecords(store, shelfNoteType));
}

export function noteOnShelf(
  store: AccountStore,
  note: Omit<ShelfNote, 'rank'>,
  now: string,
): Promise<void> {
  return store.write(async () => {
    const rank = rankAfter((await readShelf(store)).get(note.productId), now);
    await saveRecord(store, shelfNoteType, { content: { ...note, rank }, now });
  });
}
