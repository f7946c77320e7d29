import type { Fault } from '@/core/contract/errors';
import { hasSameContent, type FormulaContent } from '@/core/domain/formula/formula';
import type { AccountStore } from './account-store';
import { enqueue, isFormulaEntry } from './outbox';
import type { Base, FormulaEntry, MirrorRow, SyncState } from './rows';

/** A formula as its user sees it: the server's copy, under whatever waits in the outbox. */
export interface SavedFormula extends FormulaContent {
  uuid: string;
  /** Its number, once the server has given it one. */
  id: number | null;
  authorUid: string;
  createdDate: string;
  modifiedDate: string;
  hasPdf: boolean;
  state: SyncState;
  refusal: Fault | null;
  base: Base;
}

function overlay(
  ownUid: string,
  mirror: MirrorRow | undefined,
  latest: FormulaEntry | undefined,
): SavedFormula | undefined {
  const known = mirror?.formula;
  if (latest?.action === 'save') {
    return {
      ...latest.payload,
      uuid: latest.uuid,
      id: known?.id ?? null,
      authorUid: known?.authorUid ?? ownUid,
      hasPdf: latest.payload.pdfOptions !== null,
      state: latest.refusal ? 'refused' : 'waiting',
      refusal: latest.refusal,
      base: { stamp: latest.base.stamp, parentKey: latest.key },
    };
  }
  if (!known || (latest && !latest.refusal)) return undefined;
  return {
    ...known,
    hasPdf: known.pdfOptions !== null || known.pdfId !== null,
    state: latest ? 'refused' : 'synced',
    refusal: latest?.refusal ?? null,
    base: { stamp: known.stamp, parentKey: latest?.key ?? null },
  };
}

// Each read is one transaction: an acknowledgement moves a formula from one table to the other.

/** Every formula of the salon, the latest change first. */
export function listFormulas(store: AccountStore): Promise<SavedFormula[]> {
  return store.transaction('r', store.formulas, store.outbox, async () => {
    const mirror = new Map((await store.formulas.toArray()).map((row) => [row.uuid, row]));
    const entries = (await store.outbox.toArray()).filter(isFormulaEntry);
    const latest = new Map(entries.map((entry) => [entry.uuid, entry]));
    return [...new Set([...mirror.keys(), ...latest.keys()])]
      .flatMap((uuid) => overlay(store.uid, mirror.get(uuid), latest.get(uuid)) ?? [])
      .toSorted((one, other) => (one.modifiedDate < other.modifiedDate ? 1 : -1));
  });
}

export function findFormula(store: AccountStore, uuid: string): Promise<SavedFormula | undefined> {
  return store.transaction('r', store.formulas, store.outbox, async () => {
    const entries = await store.outbox.where({ uuid }).toArray();
    return overlay(store.uid, await store.formulas.get(uuid), entries.findLast(isFormulaEntry));
  });
}

export async function findUuidByNumber(
  store: AccountStore,
  id: number,
): Promise<string | undefined> {
  return (await store.formulas.where('formula.id').equals(id).first())?.uuid;
}

/** Deletes the formula as the user saw it. Resolves with false if it has changed since. */
export function deleteFormula(
  store: AccountStore,
  seen: SavedFormula,
  now: string,
): Promise<boolean> {
  return store.write(async () => {
    const current = await findFormula(store, seen.uuid);
    if (!current) return true;
    if (!hasSameContent(current, seen)) return false;
    await enqueue(store, { action: 'delete', uuid: seen.uuid, base: current.base, queuedAt: now });
    return true;
  });
}
