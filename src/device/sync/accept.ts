import { addsTo, mergeFacts } from '@/core/domain/client/client-facts';
import type { AccountStore } from '@/device/db/account-store';
import { isFormulaEntry, rebaseChildren } from '@/device/db/outbox';
import type { RecordEntry } from '@/device/db/rows';
import type { Receipt } from './deliver';
import { advanceFeedState, readFeedState } from './feed-state';
import { startComparing } from './mirror';

export interface Accepted {
  entry: RecordEntry;
  receipt: Receipt;
}

/**
 * What an answer was to the mirror. A `rival` is a version there that the accepted entry did not
 * replace. It is later than a repeated answer, or a restore took it from the server: only the whole
 * history can tell, so it stays.
 */
type Finding = 'known' | 'news' | 'rival';

/** Puts the answer in the mirror, for the feed to confirm. */
async function mirrorReceipt(store: AccountStore, { entry, receipt }: Accepted): Promise<Finding> {
  const { uuid } = entry;
  const { formula, client, batch } = receipt;
  const row = { uuid, confirmed: 0 } as const;
  if (isFormulaEntry(entry)) {
    const held = (await store.formulas.get(uuid))?.formula;
    if (held?.stamp === formula?.stamp) return 'known';
    if (held && held.stamp !== entry.base.stamp) return 'rival';
    await store.formulas.put({ ...row, formula: formula ?? null });
  } else if (batch) {
    if (await store.batches.get(uuid)) return 'known';
    await store.batches.put({ ...row, batch });
  } else if (client) {
    const known = (await store.clients.get(uuid))?.client;
    if (known && !addsTo(known, client)) return 'known';
    // Merged, since a restored server may answer with less than we know.
    await store.clients.put({
      ...row,
      client: { ...client, ...mergeFacts(client, known ?? client) },
    });
  } else {
    await store.erasures.put(row);
  }
  return 'news';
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

  const findings = await Promise.all(accepted.map((each) => mirrorReceipt(store, each)));
  // A repeated answer may name a write that the comparison has passed, and would take for lost.
  const outdatesComparison =
    findings.includes('news') && feed.comparing && feed.cursor !== undefined;
  if (outdatesComparison || findings.includes('rival')) await startComparing(store, feed);
  else await advanceFeedState(store, feed);
}
