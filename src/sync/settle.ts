import { v5 as derivedUuid } from 'uuid';
import type { Fault } from '@/contract/errors';
import { contentOf } from '@/domain/formula';
import type { AccountStore } from '@/store/account-store';
import { copyKeyOf } from '@/store/copy-key';
import { purgeClient } from '@/store/erasure';
import { isFormulaEntry, isRecordEntry, park, rebaseChildren, withdraw } from '@/store/outbox';
import { NO_BASE, type FormulaEntry, type SaveEntry } from '@/store/rows';
import { accept, type Accepted } from './accept';
import type { Receipt } from './deliver';

/** The server's final word on an outbox entry. */
export type Verdict =
  | { kind: 'accepted'; receipt: Receipt }
  | { kind: 'conflict' }
  | { kind: 'erased'; clientUuid: string }
  | { kind: 'refused'; fault: Fault };

async function pointDescendantsAt(store: AccountStore, key: string, uuid: string): Promise<void> {
  await store.drafts.where('base.parentKey').equals(key).modify({ uuid });
  for (const child of await store.outbox.where('base.parentKey').equals(key).toArray()) {
    await store.outbox.update(child.seq, { uuid });
    await pointDescendantsAt(store, child.key, uuid);
  }
}

async function turnIntoCopy(store: AccountStore, entry: SaveEntry, now: string): Promise<void> {
  // Derived, so that two devices that rescue the same lost version make one copy between them.
  const uuid = derivedUuid(JSON.stringify(contentOf(entry.payload)), entry.uuid);
  const key = copyKeyOf(entry.key);
  await store.outbox.put({ ...entry, uuid, key, base: NO_BASE });
  await pointDescendantsAt(store, entry.key, uuid);
  await rebaseChildren(store, entry.key, { stamp: null, parentKey: key });
  await store.notices.add({ kind: 'copied', uuid: entry.uuid, copyUuid: uuid, createdAt: now });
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
    return entry.action === 'save'
      ? turnIntoCopy(store, entry, now)
      : overruleDelete(store, entry, now);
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
