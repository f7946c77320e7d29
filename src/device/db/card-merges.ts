import { MAX_MERGED_CARDS } from '@/core/domain/client/card-merge';
import { cardMergeType } from '@/core/records/card-merge';
import type { AccountStore } from './account-store';
import { findClient } from './clients';
import { listRecordsNaming, readCardGroups } from './read-records';
import { saveRecord } from './write-records';

/** Makes one client of two, for good. A repeat adds nothing. */
export function mergeCards(
  store: AccountStore,
  { one, other, now }: { one: string; other: string; now: string },
): Promise<'merged' | 'gone' | 'tooMany'> {
  return store.write(async () => {
    if (!(await findClient(store, one)) || !(await findClient(store, other))) return 'gone';
    const cardsOf = await readCardGroups(store);
    if (cardsOf(one).includes(other)) return 'merged';
    if (cardsOf(one).length + cardsOf(other).length > MAX_MERGED_CARDS) return 'tooMany';

    const earlierUuids: string[] = [];
    for (const type of new Set(store.types.flatMap(({ endedBy }) => endedBy?.type ?? []))) {
      for (const card of [one, other]) {
        earlierUuids.push(...(await listRecordsNaming(store, type, card)).map(({ uuid }) => uuid));
      }
    }
    const content = { clientUuid: one, otherClientUuid: other, earlierUuids };
    return (await saveRecord(store, cardMergeType, { content, now })) ? 'merged' : 'gone';
  });
}
