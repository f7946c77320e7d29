import type { AccountStore } from './account-store';
import { isRecordEntry, listUnsent, withdraw } from './outbox';
import type { RecordEntry, MirrorRow } from './rows';

/** All that waits for one record. */
export interface UnsentRecord {
  latest: RecordEntry;
  /** When its oldest waiting change was made. */
  since: string;
  changes: number;
  /** The server's copy of a formula, if this device holds one. */
  mirror: MirrorRow | undefined;
}

/** The longest wait first. A refused entry is listed by itself, since it waits for its author. */
export function listUnsentRecords(store: AccountStore): Promise<UnsentRecord[]> {
  return store.transaction('r', store.formulas, store.outbox, async () => {
    const entries = await listUnsent(store);
    const mirrors = await store.formulas.bulkGet(entries.map(({ uuid }) => uuid));
    const records = new Map<string, UnsentRecord>();
    for (const [index, latest] of entries.entries()) {
      const group = latest.refusal ? latest.key : latest.uuid;
      const { since = latest.queuedAt, changes = 0 } = records.get(group) ?? {};
      records.set(group, { latest, since, changes: changes + 1, mirror: mirrors[index] });
    }
    return [...records.values()];
  });
}

async function findRefused(store: AccountStore, key: string): Promise<RecordEntry | undefined> {
  const entry = await store.outbox.get({ key });
  return entry && isRecordEntry(entry) && entry.refusal ? entry : undefined;
}

/** Lets a refused entry go to the server again, as it is. */
export function retryRefused(store: AccountStore, key: string): Promise<void> {
  return store.write(async () => {
    const entry = await findRefused(store, key);
    if (entry) await store.outbox.put({ ...entry, refusal: null });
  });
}

/** Only a refused entry can be given up: any other may have reached the server already. */
export function discardRefused(store: AccountStore, key: string): Promise<void> {
  return store.write(async () => {
    const entry = await findRefused(store, key);
    if (entry) await withdraw(store, entry);
  });
}
