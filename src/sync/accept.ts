import { addsTo, mergeFacts } from '@/domain/client-facts';
import type { AccountStore } from '@/store/account-store';
import { isFormulaEntry, rebaseChildren } from '@/store/outbox';
import type { RecordEntry } from '@/store/rows';
import type { Receipt } from './deliver';
import { advanceFeedState, readFeedState } from './feed-state';
import { startComparing } from './mirror';

/** Puts the answer in the mirror, for the feed to confirm. Resolves with whether it was news. */
async function mirrorReceipt(
  store: AccountStore,
  { type, uuid }: RecordEntry,
  { formula, client, batch }: Receipt,
): Promise<boolean> {
  const row = { uuid, confirmed: 0 } as const;
  if (type === 'formula') {
    if ((await store.formulas.get(uuid))?.formula?.stamp === formula?.stamp) return false;
    await store.formulas.put({ ...row, formula: formula ?? null });
  } else if (batch) {
    if (await store.batches.get(uuid)) return false;
    await store.batches.put({ ...row, batch });
  } else if (client) {
    const known = (await store.clients.get(uuid))?.client;
    if (known && !addsTo(known, client)) return false;
    // Merged, since a restored server may answer with less than we know.
    await store.clients.put({
      ...row,
      client: { ...client, ...mergeFacts(client, known ?? client) },
    });
  } else {
    await store.erasures.put(row);
  }
  return true;
}

export interface Accepted {
  entry: RecordEntry;
  receipt: Receipt;
}

async function handOnStamps(store: AccountStore, accepted: Accepted[]): Promise<void> {
  const keys = accepted.map(({ entry }) => entry.key);
  const withChildren = await Promise.all([
    store.outbox.where('base.parentKey').anyOf(keys).keys(),
    store.drafts.where('base.parentKey').anyOf(keys).keys(),
  ]);
  for (const { entry, receipt } of accepted) {
    if (!isFormulaEntry(entry) || !withChildren.flat().includes(entry.key)) continue;
    await rebaseChildren(store, entry.key, {
      stamp: receipt.formula?.stamp ?? null,
      parentKey: null,
    });
  }
}

/** Moves entries from the outbox to the mirror. No two may be about the same record. */
export async function accept(store: AccountStore, accepted: Accepted[]): Promise<void> {
  await store.outbox.bulkDelete(accepted.map(({ entry }) => entry.seq));
  await handOnStamps(store, accepted);

  const feed = await readFeedState(store);
  if (!feed) return;
  const news = await Promise.all(
    accepted.map(({ entry, receipt }) => mirrorReceipt(store, entry, receipt)),
  );
  // A repeated answer may name a write that the comparison has passed, and would take for lost.
  if (news.includes(true) && feed.comparing && feed.cursor !== undefined)
    await startComparing(store, feed);
  else await advanceFeedState(store, feed);
}
