import { v5 as derivedUuid } from 'uuid';
import type { Fault } from '@/contract/errors';
import type { Formula } from '@/contract/formulas';
import { contentOf } from '@/domain/formula';
import type { AccountStore } from '@/store/account-store';
import { copyKeyOf } from '@/store/copy-key';
import { isFormulaEntry, rebaseChildren, withdraw } from '@/store/outbox';
import { NO_BASE, type FormulaEntry, type SaveEntry } from '@/store/rows';
import { advanceFeedState, readFeedState } from './feed-state';

/** The server's final word on an outbox entry. */
export type Verdict =
  | { kind: 'accepted'; formula: Formula | null }
  | { kind: 'conflict' }
  | { kind: 'refused'; fault: Fault };

async function accept(
  store: AccountStore,
  { seq, key, uuid }: FormulaEntry,
  formula: Formula | null,
): Promise<void> {
  await store.outbox.delete(seq);
  await rebaseChildren(store, key, { stamp: formula?.stamp ?? null, parentKey: null });

  const feed = await readFeedState(store);
  if (!feed) return;
  const known = await store.formulas.get(uuid);
  if (known?.formula?.stamp !== formula?.stamp) {
    await store.formulas.put({ uuid, formula, confirmed: 0 });
  }
  await advanceFeedState(store, feed);
}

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

async function park(store: AccountStore, entry: FormulaEntry, refusal: Fault): Promise<void> {
  const laterEdits = await store.outbox.where('base.parentKey').equals(entry.key).count();
  if (laterEdits > 0) await withdraw(store, entry);
  else await store.outbox.put({ ...entry, refusal });
}

/** Applies a verdict to its own entry, once, however many tabs bring it. */
export function settle(
  store: AccountStore,
  { key, verdict, now }: { key: string; verdict: Verdict; now: string },
): Promise<void> {
  return store.write(async () => {
    const entry = await store.outbox.get({ key });
    if (!entry) return;
    if (!isFormulaEntry(entry)) return store.outbox.delete(entry.seq);
    if (verdict.kind === 'accepted') return accept(store, entry, verdict.formula);
    if (verdict.kind === 'refused') return park(store, entry, verdict.fault);
    if (entry.action === 'save') return turnIntoCopy(store, entry, now);
    return overruleDelete(store, entry, now);
  });
}
