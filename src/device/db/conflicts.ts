import { v5 as derivedUuid } from 'uuid';
import { conflictType } from '@/core/records/conflict';
import type { AccountStore } from './account-store';
import { findFormula, type SavedFormula } from './formulas';
import { listRecords } from './read-records';
import type { Notice } from './rows';
import { saveRecord } from './write-records';

/** A notice with both its sides as they are now. Either may have been deleted. */
export interface Conflict extends Notice {
  original: SavedFormula | undefined;
  copy: SavedFormula | undefined;
}

/** What this device's user has yet to be told. A notice with no side left has nothing to tell. */
export async function listConflicts(store: AccountStore): Promise<Conflict[]> {
  const notices = await store.notices.toArray();
  const conflicts = await Promise.all(
    notices.map(async (notice) => {
      const [original, copy] = await Promise.all([
        findFormula(store, notice.uuid),
        notice.copyUuid === null ? undefined : findFormula(store, notice.copyUuid),
      ]);
      return { ...notice, original, copy };
    }),
  );
  return conflicts.filter(({ original, copy }) => original ?? copy);
}

export function markAsSeen(store: AccountStore, { id }: Notice): Promise<void> {
  return store.write(() => store.notices.delete(id));
}

export interface CopyMark {
  originalUuid: string;
  copyUuid: string;
  isSettled?: true;
}

/** Tells the salon's devices of a copy, or that it is settled. Every device derives the same uuid. */
export async function markCopy(store: AccountStore, content: CopyMark, now: string): Promise<void> {
  const uuid = derivedUuid(content.originalUuid, content.copyUuid);
  await saveRecord(store, conflictType, { uuid, content, now });
}

/** The salon's conflict copies, settled or not, by the copy's uuid. */
export async function readCopyMarks(store: AccountStore): Promise<ReadonlyMap<string, CopyMark>> {
  return new Map((await listRecords(store, conflictType)).map((mark) => [mark.copyUuid, mark]));
}
