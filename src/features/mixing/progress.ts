import type { BatchInput } from '@/core/domain/jar/batch';
import type { AccountStore } from '@/device/db/account-store';
import { recordBatch, type SavedBatch } from '@/device/db/batches';
import { keyValue, type KeyValue } from '@/device/db/key-value';

/** How far a jar has come. It says nothing about a client, so an erasure need not find it. */
export interface Progress {
  jarBaseSize?: number;
  /** The keys of the steps that are done. */
  ticks: string[];
  /** By product id. */
  lots: Record<number, string>;
}

const keyOf = (formulaUuid: string): string => `mixing:${formulaUuid}`;

const benchOf = (store: AccountStore): KeyValue<Record<string, Progress>> =>
  keyValue(store.state.table);

export async function readProgress(store: AccountStore, formulaUuid: string): Promise<Progress> {
  return (await benchOf(store).get(keyOf(formulaUuid))) ?? { ticks: [], lots: {} };
}

export type ProgressEdit = (progress: Progress) => Partial<Progress>;

export function editProgress(
  store: AccountStore,
  formulaUuid: string,
  edit: ProgressEdit,
): Promise<void> {
  return store.write(async () => {
    const progress = await readProgress(store, formulaUuid);
    await benchOf(store).set(keyOf(formulaUuid), { ...progress, ...edit(progress) });
  });
}

/**
 * Records the batch and clears its checklist in one transaction, so a second tap or a second tab
 * finds nothing to finish. Resolves with undefined then, and if the client has been erased.
 */
export function finishMixing(
  store: AccountStore,
  batch: BatchInput,
  now: string,
): Promise<SavedBatch | undefined> {
  return store.write(async () => {
    const { ticks } = await readProgress(store, batch.formulaUuid);
    if (ticks.length !== batch.components.length) return undefined;
    await benchOf(store).remove(keyOf(batch.formulaUuid));
    return recordBatch(store, batch, now);
  });
}
