import { clientType } from '@/core/records/client';
import { addsTo, isVersioned, merged } from '@/core/records/merging';
import type { ReadRecord } from '@/core/records/unknown-parts';
import type { AccountStore } from '@/device/db/account-store';
import {
  advanceFeedState,
  isSameFeedState,
  readFeedState,
  startResync,
} from '@/device/db/feed-state';
import { keyOf, putInMirror, rowOf, tombstoneOf } from '@/device/db/mirror';
import { rebaseChildren } from '@/device/db/outbox';
import type { FeedState, RecordEntry } from '@/device/db/rows';

export interface Accepted {
  entry: RecordEntry;
  /** The server's copy of what the entry saved. */
  receipt: ReadRecord | undefined;
}

/**
 * What an answer did to the mirror. `diverged`: the mirror holds a version that the entry did not
 * replace. That is later than a repeated answer, or a restore took it from the server. Only a
 * resync can tell, so the stored version shows until the resync ends.
 */
type Effect = 'unchanged' | 'updated' | 'diverged';

/** Puts the answer in the mirror, for the feed to confirm. */
async function mirrorReceipt(store: AccountStore, { entry, receipt }: Accepted): Promise<Effect> {
  const type = store.typeOf(entry);
  if (type === clientType && !receipt) {
    await store.erasures.put({ uuid: entry.uuid, confirmed: 0 });
    return 'updated';
  }

  const held = (await store.records.get(keyOf(entry)))?.record;
  let answer = receipt;
  if (isVersioned(type)) {
    if (held?.stamp === receipt?.record.stamp) return 'unchanged';
    if (held && held.stamp !== entry.base?.stamp) return 'diverged';
  } else if (held && receipt) {
    if (!addsTo(type, held, receipt.record)) return 'unchanged';
    // Merged, since a restored server may answer with less than this device knows.
    answer = { ...receipt, record: merged(type, receipt.record, held) };
  }
  await putInMirror(store, [answer ? rowOf(type, answer, 0) : tombstoneOf(entry)]);
  return 'updated';
}

async function handOnStamps(store: AccountStore, accepted: Accepted[]): Promise<void> {
  const keys = accepted.map(({ entry }) => entry.key);
  const withChildren = await Promise.all([
    store.outbox.where('base.parentKey').anyOf(keys).keys(),
    store.drafts.where('base.parentKey').anyOf(keys).keys(),
  ]);
  for (const { entry, receipt } of accepted) {
    if (!withChildren.flat().includes(entry.key)) continue;
    const base = { stamp: receipt?.record.stamp ?? null, parentKey: null };
    await rebaseChildren(store, entry.key, base);
  }
}

/** Moves entries from the outbox to the mirror. No two may be about the same record. */
export async function accept(
  store: AccountStore,
  answered: Accepted[],
  feedBeforeSending: FeedState | undefined,
): Promise<void> {
  const feed = await readFeedState(store);
  // After a logout there is no mirror. The entries stay, as they would if the answer were lost.
  if (!feed) return;
  const effects = await Promise.all(answered.map((each) => mirrorReceipt(store, each)));
  // An overlapping sync may have pulled that other version from a server that has lost this one,
  // in a restore. The entry is then the only copy, so it stays and is sent again.
  const wasOvertaken = !isSameFeedState(feed, feedBeforeSending);
  const accepted = answered.filter((_, index) => !wasOvertaken || effects[index] !== 'diverged');
  if (accepted.length === 0) return;
  await store.outbox.bulkDelete(accepted.map(({ entry }) => entry.seq));
  await handOnStamps(store, accepted);

  // A repeated answer may name a write that the resync has passed, and would take for lost.
  const outdatesResync =
    effects.includes('updated') && feed.isResyncing && feed.cursor !== undefined;
  if (outdatesResync || effects.includes('diverged')) await startResync(store, feed);
  else await advanceFeedState(store, feed);
}
