import type { AccountStore } from '@/device/db/account-store';
import { readCopyMarks, type CopyMark } from '@/device/db/conflicts';
import { findFormula, type SavedFormula } from '@/device/db/formulas';

/** Both maps go by the copy's uuid. */
export interface Copies {
  marks: ReadonlyMap<string, CopyMark>;
  /** The original of each copy that nobody has settled. Deleting the original settles it too. */
  unsettled: ReadonlyMap<string, SavedFormula>;
}

export async function readCopies(store: AccountStore): Promise<Copies> {
  const marks = await readCopyMarks(store);
  const unsettled = new Map<string, SavedFormula>();
  for (const { copyUuid, originalUuid, isSettled } of marks.values()) {
    const original = isSettled ? undefined : await findFormula(store, originalUuid);
    if (original) unsettled.set(copyUuid, original);
  }
  return { marks, unsettled };
}
