import type { AccountStore } from '@/device/db/account-store';
import { isStuck, listEntries } from '@/device/db/outbox';
import { listUnsentRecords, type UnsentRecord } from '@/device/db/unsent-records';
import { sendableAfter } from '@/device/sync/next-run';

export interface ListedRecord extends UnsentRecord {
  /** It cannot go before a stuck entry has. */
  isHeldUp: boolean;
}

export async function listCards(store: AccountStore): Promise<ListedRecord[]> {
  const [records, entries] = await Promise.all([listUnsentRecords(store), listEntries(store)]);
  const stuckKeys = new Set(entries.filter(isStuck).map(({ key }) => key));
  const isSendable = sendableAfter(store, stuckKeys);
  const blockedKeys = new Set(entries.filter((entry) => !isSendable(entry)).map(({ key }) => key));
  return records.map((record) => {
    const { key, refusal } = record.latest;
    return { ...record, isHeldUp: !refusal && !stuckKeys.has(key) && blockedKeys.has(key) };
  });
}
