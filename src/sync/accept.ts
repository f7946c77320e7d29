import { addsTo, mergeFacts } from '@/domain/client-facts';
import type { AccountStore } from '@/store/account-store';
import { isFormulaEntry, rebaseChildren } from '@/store/outbox';
import type { RecordEntry } from '@/store/rows';
import type { Receipt } from './deliver';
import { advanceFeedState, readFeedState } from './feed-state';
import { startComparing } from './mirror';

export interface Accepted {
  entry: RecordEntry;
  receipt: Receipt;
}

/**
 * Whether the mirror holds a version that the accepted entry did not replace. It is later than a
 * repeated answer, or a restore took it from the server: only the whole history can tell.
 */
async function holdsRival(store: AccountStore, { entry, receipt }: Accepted): Promise<boolean> {
  if (!isFormulaEntry(entry)) return false;
  const held = (await store.formulas.get(entry.uuid))?.formula;
  return !!held && held.stamp !== entry.base.stamp && held.stamp !== receipt.formula?.stamp;
}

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
  const feed = await readFeedState(store);
  // After a logout there is no mirror. The entries stay, as they would if the answer were lost.
  if (!feed) return;
  await store.outbox.bulkDelete(accepted.map(({ entry }) => entry.seq));
  await handOnStamps(store, accepted);

  const rivals = await Promise.all(accepted.map((each) => holdsRival(store, each)));
  const news = await Promise.all(
    accepted
      .filter((_, index) => !rivals[index])
      .map(({ entry, receipt }) => mirrorReceipt(store, entry, receipt)),
  );
  // A repeated answer may name a write that the comparison has passed, and would take for lost.
  const outdatesComparison = news.includes(true) && feed.comparing && feed.cursor !== undefined;
  if (outdatesComparison || rivals.includes(true)) await startComparing(store, feed);
  else await advanceFeedState(store, feed);
}
