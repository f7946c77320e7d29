import type { AccountStore } from './account-store';
import { findFormula, type SavedFormula } from './formulas';
import type { Notice } from './rows';

/** A notice with both its sides as they are now. Either may have been deleted. */
export interface Conflict extends Notice {
  original: SavedFormula | undefined;
  copy: SavedFormula | undefined;
}

export async function listConflicts(store: AccountStore): Promise<Conflict[]> {
  const notices = await store.notices.toArray();
  return Promise.all(
    notices.map(async (notice) => {
      const [original, copy] = await Promise.all([
        findFormula(store, notice.uuid),
        notice.copyUuid === null ? undefined : findFormula(store, notice.copyUuid),
      ]);
      return { ...notice, original, copy };
    }),
  );
}

export function markAsSeen(store: AccountStore, { id }: Notice): Promise<void> {
  return store.write(() => store.notices.delete(id));
}
