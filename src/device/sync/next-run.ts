import type { AccountStore } from '@/device/db/account-store';
import { readFeedState } from '@/device/db/feed-state';
import { isRecordEntry, namedBy } from '@/device/db/outbox';
import type { FeedState, OutboxEntry } from '@/device/db/rows';

const MAX_RUN_LENGTH = 50;

/** Entries that can be sent one after another before any of their answers is stored. */
export interface Run {
  salon: string;
  /** Where the mirror stood before the entries were sent. */
  feed: FeedState | undefined;
  entries: OutboxEntry[];
}

/**
 * Tells, for each entry in turn, whether it may go. One that has failed holds back only what needs
 * it: the later versions of its record, and whatever names a record that the server still lacks.
 */
export function sendableAfter(
  store: AccountStore,
  failedKeys: ReadonlySet<string>,
): (entry: OutboxEntry) => boolean {
  const missing = new Set<string>();
  return (entry) => {
    if (!isRecordEntry(entry)) return !failedKeys.has(entry.key);
    if (entry.refusal) return false;
    const needs = [entry.uuid, ...namedBy(store, entry)];
    if (!failedKeys.has(entry.key) && !needs.some((uuid) => missing.has(uuid))) return true;
    const isPartial = entry.action === 'save' && entry.isWhole === false;
    if (!isPartial) missing.add(entry.uuid);
    return false;
  };
}

/** A record's next entry needs the stamp from the answer to its last, so it starts another run. */
function untilARecordRepeats(entries: OutboxEntry[]): OutboxEntry[] {
  const uuids = entries.map(({ uuid }) => uuid);
  const repeat = uuids.findIndex((uuid, index) => uuids.indexOf(uuid) < index);
  return repeat < 0 ? entries : entries.slice(0, repeat);
}

/** In one transaction, so that an entry is never sent in the name of a later salon than its own. */
export function readNextRun(
  store: AccountStore,
  failedKeys: ReadonlySet<string>,
): Promise<Run | undefined> {
  return store.transaction('r', store.outbox, store.state.table, async () => {
    const [login, salon, entries] = await Promise.all([
      store.state.get('login'),
      store.state.get('salon'),
      store.outbox.filter(sendableAfter(store, failedKeys)).limit(MAX_RUN_LENGTH).toArray(),
    ]);
    if (!login || salon === undefined || entries.length === 0) return undefined;
    return { salon, feed: await readFeedState(store), entries: untilARecordRepeats(entries) };
  });
}
