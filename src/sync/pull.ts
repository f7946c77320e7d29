import { isRefusal } from '@/api/errors';
import { getChanges, type ChangePage } from '@/contract/changes';
import type { AccountStore } from '@/store/account-store';
import type { FeedState } from '@/store/rows';
import { applyPage, rescueUnconfirmed } from './apply-changes';
import { advanceFeedState, readFeedState } from './feed-state';
import type { SyncContext } from './push';

const PAGE_DEADLINE_MS = 60_000;

/** Resolves with undefined if the server does not know the cursor, as after a restore. */
async function fetchPage({ api }: SyncContext, feed: FeedState): Promise<ChangePage | undefined> {
  try {
    const query = { since: feed.cursor };
    return await api.call(getChanges, { query, deadlineMs: PAGE_DEADLINE_MS });
  } catch (error) {
    if (isRefusal(error, 'UNKNOWN_CURSOR')) return undefined;
    throw error;
  }
}

async function startComparing(store: AccountStore, feed: FeedState): Promise<void> {
  await store.formulas.toCollection().modify({ confirmed: 0 });
  await advanceFeedState(store, feed, { cursor: undefined, comparing: true });
}

/** Resolves with whether the mirror is now up to date. */
async function storePage(
  { store, now }: SyncContext,
  feed: FeedState,
  page: ChangePage | undefined,
): Promise<boolean> {
  const latest = await readFeedState(store);
  if (latest?.epoch !== feed.epoch || latest.cursor !== feed.cursor) return false;
  if (!page) {
    await startComparing(store, feed);
    return false;
  }

  const applying = { store, comparing: feed.comparing, now: now() };
  await applyPage(applying, page);
  if (page.hasMore) {
    await advanceFeedState(store, feed, { cursor: page.cursor });
    return false;
  }

  if (feed.comparing) await rescueUnconfirmed(applying);
  // A write that was acknowledged, and is not in the feed: a restore fell between the two.
  if (await store.formulas.get({ confirmed: 0 })) {
    await startComparing(store, feed);
    return false;
  }
  await advanceFeedState(store, feed, { cursor: page.cursor, comparing: false });
  return true;
}

/** Brings the mirror up to date with the salon's records. It may queue what the server has lost. */
export async function pull(context: SyncContext): Promise<void> {
  const { store } = context;
  for (;;) {
    const feed = await readFeedState(store);
    if (!feed) return;
    const page = await fetchPage(context, feed);
    if (await store.write(() => storePage(context, feed, page))) return;
  }
}
