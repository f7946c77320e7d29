import { v5 as derivedUuid } from 'uuid';
import type { Fault } from '@/core/contract/errors';
import { contentOf } from '@/core/domain/formula/formula';
import type { AccountStore } from '@/device/db/account-store';
import { purgeClient } from '@/device/db/erasure';
import {
  isFormulaEntry,
  isRecordEntry,
  park,
  rebaseChildren,
  saveIdOf,
  withdraw,
} from '@/device/db/outbox';
import { NO_BASE, type FormulaEntry, type SaveEntry } from '@/device/db/rows';
import { accept, type Accepted } from './accept';
import type { Receipt } from './deliver';

/** The server's final word on an outbox entry. */
export type Verdict =
  | { kind: 'accepted'; receipt: Receipt }
  | { kind: 'conflict' }
  /** The formula with this uuid holds the save already. */
  | { kind: 'elsewhere'; uuid: string }
  | { kind: 'erased'; clientUuid: string }
  | { kind: 'refused'; fault: Fault };

async function pointDescendantsAt(store: AccountStore, key: string, uuid: string): Promise<void> {
  await store.drafts.where('base.parentKey').equals(key).modify({ uuid });
  for (const child of await store.outbox.where('base.parentKey').equals(key).toArray()) {
    await store.outbox.update(child.seq, { uuid });
    await pointDescendantsAt(store, child.key, uuid);
  }
}

/** Makes an entry the creation of another formula, and lets all that was based on it follow. */
async function redirect(store: AccountStore, entry: SaveEntry, uuid: string): Promise<void> {
  // Derived, so that two tablets that hold one entry, one of them from a file, make the same write.
  const key = derivedUuid(uuid, entry.key);
  await store.outbox.put({ ...entry, uuid, key, saveId: saveIdOf(entry), base: NO_BASE });
  await pointDescendantsAt(store, entry.key, uuid);
  await rebaseChildren(store, entry.key, { stamp: null, parentKey: key });
}

/** Derived, so that two devices that rescue the same lost version make one copy between them. */
const copyUuidOf = ({ uuid, payload }: SaveEntry): string =>
  derivedUuid(JSON.stringify(contentOf(payload)), uuid);

async function turnIntoCopy(store: AccountStore, entry: SaveEntry, now: string): Promise<void> {
  const copyUuid = copyUuidOf(entry);
  await redirect(store, entry, copyUuid);
  await store.notices.add({ kind: 'copied', uuid: entry.uuid, copyUuid, createdAt: now });
}

async function overruleDelete(
  store: AccountStore,
  entry: FormulaEntry,
  now: string,
): Promise<void> {
  const { uuid } = entry;
  await withdraw(store, entry);
  await store.notices.add({ kind: 'deleteOverruled', uuid, copyUuid: null, createdAt: now });
}

interface Settlement {
  key: string;
  /** The salon in whose name the entry was sent. */
  salon: string;
  verdict: Verdict;
  now: string;
}

/** Applies a verdict to its own entry, once, however many tabs bring it. */
export function settle(
  store: AccountStore,
  { key, salon, verdict, now }: Settlement,
): Promise<void> {
  return store.write(async () => {
    const entry = await store.outbox.get({ key });
    if (!entry || (await store.state.get('salon')) !== salon) return;
    if (!isRecordEntry(entry)) return store.outbox.delete(entry.seq);
    if (verdict.kind === 'accepted') return accept(store, [{ entry, receipt: verdict.receipt }]);
    if (verdict.kind === 'refused') return park(store, entry, verdict.fault);
    if (verdict.kind === 'erased')
      return purgeClient(store, { uuid: verdict.clientUuid, confirmed: 0 });
    if (!isFormulaEntry(entry)) return;
    if (entry.action === 'delete') return overruleDelete(store, entry, now);
    return verdict.kind === 'elsewhere' && verdict.uuid !== copyUuidOf(entry)
      ? redirect(store, entry, verdict.uuid)
      : turnIntoCopy(store, entry, now);
  });
}

/** The same for several acceptances, in one commit. */
export function settleAccepted(
  store: AccountStore,
  salon: string,
  accepted: Accepted[],
): Promise<void> {
  return store.write(async () => {
    if ((await store.state.get('salon')) !== salon) return;
    const stored = await store.outbox.bulkGet(accepted.map(({ entry }) => entry.seq));
    const waiting = accepted.filter(({ entry }, index) => stored[index]?.key === entry.key);
    if (waiting.length > 0) await accept(store, waiting);
  });
}
