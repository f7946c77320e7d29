import { getChanges, UnreadPageSchema, type ChangePage } from '@/core/contract/changes';
import { isRefusal } from '@/device/api/errors';
import { tidyAttachments } from '@/device/db/attachments';
import { deleteEndedEntries } from '@/device/db/endings';
import {
  advanceFeedState,
  isSameFeedState,
  readerOf,
  readFeedState,
  startResync,
} from '@/device/db/feed-state';
import type { FeedState } from '@/device/db/rows';
import { applyPage } from './apply-page';
import type { SyncContext } from './context';
import { exitSalon } from './exit-salon';
import { hasUnconfirmed, rescueUnconfirmed } from './rescue';

const getUnreadPage = { ...getChanges, reply: UnreadPageSchema };
const PAGE_DEADLINE_MS = 60_000;

/** Where the device stood when it asked for a page. */
interface Place {
  feed: FeedState;
  salon: string | undefined;
}

async function readPlace({ store }: SyncContext): Promise<Place | undefined> {
  const [feed, salon] = await Promise.all([readFeedState(store), store.state.get('salon')]);
  return feed && { feed, salon };
}

/** Resolves with undefined if the server does not know the cursor, as after a restore. */
async function fetchPage(
  { api }: SyncContext,
  { feed, salon }: Place,
): Promise<ChangePage | undefined> {
  try {
    const query = { since: feed.cursor, salon };
    return await api.call(getUnreadPage, { query, deadlineMs: PAGE_DEADLINE_MS });
  } catch (error) {
    if (isRefusal(error, 'UNKNOWN_CURSOR')) return undefined;
    throw error;
  }
}

const isSamePlace = ({ feed, salon }: Place, other: Place | undefined): boolean =>
  isSameFeedState(feed, other?.feed) && other?.salon === salon;

/** Resolves with whether the mirror is now up to date. */
async function storePage(
  context: SyncContext,
  place: Place,
  page: ChangePage | undefined,
): Promise<boolean> {
  const { store, now } = context;
  const { feed } = place;
  if (!isSamePlace(place, await readPlace(context))) return false;
  // An earlier release skipped what it did not know, so its cursor has passed unread records.
  if (!page || feed.readBy !== readerOf(store)) {
    await startResync(store, feed);
    return false;
  }

  const applying = { store, isResyncing: feed.isResyncing, now: now() };
  if (page.salon !== place.salon) await store.state.set('salon', page.salon);
  if (page.exit) {
    await exitSalon(applying, feed, page.exit);
    return false;
  }

  const hasMetUnknown = !(await applyPage(applying, page)) || feed.hasMetUnknown;
  await tidyAttachments(store);
  if (page.hasMore) {
    await advanceFeedState(store, feed, { cursor: page.cursor, hasMetUnknown });
    return false;
  }

  if (await hasUnconfirmed(store)) {
    // A write that was acknowledged, and is not in the feed: a restore fell between the two.
    if (!feed.isResyncing) {
      await startResync(store, feed);
      return false;
    }
    // The whole history was read: what it never showed, the server does not have.
    await rescueUnconfirmed(applying);
    await tidyAttachments(store);
  }
  await deleteEndedEntries(store, applying.now);
  await advanceFeedState(store, feed, { cursor: page.cursor, hasMetUnknown, isResyncing: false });
  return true;
}

/** Brings the mirror up to date with the salon's records. It may queue what the server has lost. */
export async function pull(context: SyncContext): Promise<void> {
  for (let place = await readPlace(context); place; place = await readPlace(context)) {
    const asked = place;
    const page = await fetchPage(context, asked);
    if (await context.store.write(() => storePage(context, asked, page))) return;
  }
}
