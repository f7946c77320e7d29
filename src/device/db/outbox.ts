import { v4 as randomUuid } from 'uuid';
import type { Fault } from '@/core/contract/errors';
import type { PdfEvent } from '@/core/contract/formulas';
import type { AccountStore } from './account-store';
import type {
  Base,
  BatchEntry,
  ClientEntry,
  ClientSaveEntry,
  DeleteEntry,
  FormulaEntry,
  OutboxEntry,
  RecordEntry,
  SaveEntry,
} from './rows';

/** Why an entry is parked when its author is no longer in the salon that she made it for. */
export const MADE_FOR_OTHER_SALON: Fault = { translationKey: 'ERROR_OTHER_SALON' };

export const isFormulaEntry = (entry: OutboxEntry): entry is FormulaEntry =>
  entry.type === 'formula';

export const isClientSave = (entry: OutboxEntry): entry is ClientSaveEntry =>
  entry.type === 'client' && entry.action === 'save';

export const isRecordEntry = (entry: OutboxEntry): entry is RecordEntry =>
  entry.type !== 'pdfEvent';

/** It stays the same when the entry becomes a copy, or another tablet rescues what it wrote. */
export const saveIdOf = ({ key, saveId = key }: Pick<SaveEntry, 'key' | 'saveId'>): string =>
  saveId;

/** The saves and deletes that the server does not have yet, oldest first. */
export async function listUnsent(store: AccountStore): Promise<RecordEntry[]> {
  return (await store.outbox.toArray()).filter(isRecordEntry);
}

export function countUnsent(store: AccountStore): Promise<number> {
  return store.outbox.where('type').notEqual('pdfEvent').count();
}

/** Gives what was based on an entry another base. Call it inside a transaction. */
export async function rebaseChildren(store: AccountStore, key: string, base: Base): Promise<void> {
  const setBase = (child: object): void => void Object.assign(child, { base });
  await store.outbox.where('base.parentKey').equals(key).modify(setBase);
  await store.drafts.where('base.parentKey').equals(key).modify(setBase);
}

/** Removes an entry that the server never took. Its children take over its base. */
export async function withdraw(store: AccountStore, entry: RecordEntry): Promise<void> {
  await store.outbox.delete(entry.seq);
  if (isFormulaEntry(entry)) await rebaseChildren(store, entry.key, entry.base);
}

/** Keeps an entry from being sent until its author acts, unless a later edit holds all of it. */
export async function park(store: AccountStore, entry: RecordEntry, refusal: Fault): Promise<void> {
  const laterEdits = await store.outbox.where('base.parentKey').equals(entry.key).count();
  if (laterEdits > 0) await withdraw(store, entry);
  else await store.outbox.put({ ...entry, refusal });
}

async function sendableBase(store: AccountStore, base: Base): Promise<Base> {
  if (base.parentKey === null) return base;
  const parent = await store.outbox.get({ key: base.parentKey });
  // Without its parent the base is out of date, and the server will say so.
  if (!parent || !isFormulaEntry(parent)) return { ...base, parentKey: null };
  if (!parent.refusal) return base;
  await withdraw(store, parent);
  return parent.base;
}

type Change<Entry> = Omit<Entry, 'seq' | 'key' | 'type' | 'refusal'>;

/**
 * Queues a change, and returns the base for whatever follows it. Entries are never merged: one
 * that may have been sent must go again exactly as it was. Call it inside a transaction.
 */
export async function enqueue(
  store: AccountStore,
  change: Change<SaveEntry> | Change<DeleteEntry>,
): Promise<Base> {
  const key = randomUuid();
  const base = await sendableBase(store, change.base);
  await store.outbox.add({ ...change, type: 'formula', key, base, refusal: null });
  return { stamp: base.stamp, parentKey: key };
}

type Unkeyed<Entry> = Entry extends unknown ? Omit<Entry, 'seq' | 'key' | 'refusal'> : never;

/** Clients merge and batches never change, so these need no base. Call it inside a transaction. */
export async function enqueueRecord(
  store: AccountStore,
  change: Unkeyed<ClientEntry | BatchEntry>,
): Promise<void> {
  await store.outbox.add({ ...change, key: randomUuid(), refusal: null });
}

export async function enqueuePdfEvent(
  store: AccountStore,
  report: PdfEvent & { queuedAt: string },
): Promise<void> {
  await store.write(() => store.outbox.add({ ...report, type: 'pdfEvent', key: randomUuid() }));
}
