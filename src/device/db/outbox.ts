import { v4 as randomUuid } from 'uuid';
import type { Fault } from '@/core/contract/errors';
import type { PdfEvent } from '@/core/contract/formulas';
import { referencesIn, type RecordType } from '@/core/records/define-record';
import type { AccountStore } from './account-store';
import type { Base, OutboxEntry, RecordEntry, SaveEntry, Without } from './rows';

/** Why an entry is parked when its author has left the salon that it was made for. */
export const MADE_FOR_OTHER_SALON: Fault = { translationKey: 'ERROR_OTHER_SALON' };

const FAILURES_UNTIL_STUCK = 3;

export const isRecordEntry = (entry: OutboxEntry): entry is RecordEntry => 'action' in entry;

export const isForOtherSalon = ({ refusal }: Pick<RecordEntry, 'refusal'>): boolean =>
  refusal?.translationKey === MADE_FOR_OTHER_SALON.translationKey;

/** It keeps failing while others get through. It is still retried, and its author is told. */
export const isStuck = ({ refusal, failures }: RecordEntry): boolean =>
  !refusal && (failures?.count ?? 0) >= FAILURES_UNTIL_STUCK;

/** It stays the same when the entry becomes a copy, or another tablet rescues what it wrote. */
export const saveIdOf = ({ key, saveId = key }: Pick<SaveEntry, 'key' | 'saveId'>): string =>
  saveId;

/** The uuids that an entry's record names: all of them, or those of one type. */
export function namedBy(
  store: AccountStore,
  entry: Without<RecordEntry, 'seq'>,
  target?: RecordType,
): string[] {
  return entry.action === 'save' ? referencesIn(store.typeOf(entry), entry.payload, target) : [];
}

/** The saves and deletes that the server does not have yet, oldest first. */
export async function listEntries(store: AccountStore): Promise<RecordEntry[]> {
  return (await store.outbox.toArray()).filter(isRecordEntry);
}

/** The same, as far as they are a user's own work. */
export async function listUnsent(store: AccountStore): Promise<RecordEntry[]> {
  return (await listEntries(store)).filter((entry) => !store.typeOf(entry).isBookkeeping);
}

/** One record's entries, oldest first. */
export async function entriesFor(
  store: AccountStore,
  { type, uuid }: { type: string; uuid: string },
): Promise<RecordEntry[]> {
  const entries = await store.outbox.where({ uuid }).toArray();
  return entries.filter(isRecordEntry).filter((entry) => entry.type === type);
}

/** Gives what was based on an entry another base. Call it inside a transaction. */
export async function rebaseChildren(store: AccountStore, key: string, base: Base): Promise<void> {
  const setBase = (child: object): void => void Object.assign(child, { base });
  await store.outbox.where('base.parentKey').equals(key).modify(setBase);
  await store.drafts.where('base.parentKey').equals(key).modify(setBase);
}

/** Removes an entry that the server never took. Its children take over its base. */
export async function withdraw(store: AccountStore, { seq }: RecordEntry): Promise<void> {
  // Read afresh, since withdrawing an earlier entry may have given this one another base.
  const entry = await store.outbox.get(seq);
  await store.outbox.delete(seq);
  if (entry && isRecordEntry(entry) && entry.base)
    await rebaseChildren(store, entry.key, entry.base);
}

/** Keeps an entry from being sent until its author acts, unless a later edit holds all of it. */
export async function park(store: AccountStore, entry: RecordEntry, refusal: Fault): Promise<void> {
  const laterEdits = await store.outbox.where('base.parentKey').equals(entry.key).count();
  if (laterEdits > 0 || store.typeOf(entry).isBookkeeping) return withdraw(store, entry);
  const parked = { refusal, failures: undefined };
  await store.outbox.update(entry.seq, (stored) => void Object.assign(stored, parked));
}

async function sendableBase(store: AccountStore, base: Base): Promise<Base> {
  if (base.parentKey === null) return base;
  const parent = await store.outbox.get({ key: base.parentKey });
  // Without its parent the base is out of date, and the server will say so.
  if (!parent || !isRecordEntry(parent) || !parent.base) return { ...base, parentKey: null };
  if (!parent.refusal) return base;
  await withdraw(store, parent);
  return parent.base;
}

/**
 * Queues a change, and returns the base for whatever follows it. Entries are never merged: one
 * that may have been sent must go again exactly as it was. Call it inside a transaction.
 */
export async function enqueue(
  store: AccountStore,
  change: Without<RecordEntry, 'seq' | 'key' | 'refusal'>,
): Promise<Base> {
  const key = randomUuid();
  const base = change.base && (await sendableBase(store, change.base));
  await store.outbox.add({ ...change, key, ...(base && { base }), refusal: null });
  return { stamp: base?.stamp ?? null, parentKey: key };
}

export async function enqueuePdfEvent(
  store: AccountStore,
  report: PdfEvent & { queuedAt: string },
): Promise<void> {
  await store.write(() => store.outbox.add({ ...report, type: 'pdfEvent', key: randomUuid() }));
}
