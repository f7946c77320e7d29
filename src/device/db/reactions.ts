import type { PatchTest, Reaction } from '@/core/domain/reaction/reaction';
import type { Fields, RecordType } from '@/core/records/define-record';
import { patchTestType, reactionType } from '@/core/records/reaction';
import type { AccountStore } from './account-store';
import { findRecord, type Saved } from './read-records';
import { saveRecord } from './write-records';

export type SavedReaction = Saved<Reaction>;
export type SavedPatchTest = Saved<PatchTest>;

interface Target {
  uuid: string;
  now: string;
}

/** A record that has been deleted meanwhile stays deleted. */
function mark<Content extends Fields>(
  store: AccountStore,
  type: RecordType<Content>,
  { uuid, now, marks }: Target & { marks: Partial<Content> },
): Promise<void> {
  return store.write(async () => {
    const saved = await findRecord(store, type, uuid);
    if (!saved) return;
    const content = { ...saved, ...marks };
    await saveRecord(store, type, { uuid, content, createdDate: saved.createdDate, now });
  });
}

export const markPatchTestClear = (store: AccountStore, target: Target): Promise<void> =>
  mark(store, patchTestType, { ...target, marks: { isClear: true } });

export const reportReaction = (store: AccountStore, target: Target): Promise<void> =>
  mark(store, reactionType, { ...target, marks: { isReported: true } });

export const withdrawReport = (store: AccountStore, target: Target): Promise<void> =>
  mark(store, reactionType, { ...target, marks: { isWithdrawn: true } });
