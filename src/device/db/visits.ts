import { earliestFirst } from '@/core/domain/visit/progress';
import type { Visit } from '@/core/domain/visit/visit';
import { visitType } from '@/core/records/visit';
import type { AccountStore } from './account-store';
import { consentsOf } from './consents';
import { listRecordsNaming, type Saved } from './read-records';
import { deleteRecord, saveRecord } from './write-records';

export type SavedVisit = Saved<Visit>;

/** The latest first. */
export async function listVisitsOf(store: AccountStore, clientUuid: string): Promise<SavedVisit[]> {
  return (await listRecordsNaming(store, visitType, clientUuid)).sort(earliestFirst).reverse();
}

export const deleteVisit = (store: AccountStore, seen: SavedVisit, now: string): Promise<boolean> =>
  deleteRecord(store, visitType, { seen: { ...seen }, now });

/** A correction replaces `seen`, and takes its place among that day's records. */
export function saveVisit(
  store: AccountStore,
  { visit, seen, now }: { visit: Visit; seen?: SavedVisit; now: string },
): Promise<'saved' | 'empty' | 'noConsent' | 'erased'> {
  const content = { ...visit, note: visit.note.trim() };
  return store.write(async () => {
    if (content.severities.length === 0 && !content.regularity && !content.note) return 'empty';
    const { choices } = await consentsOf(store, visit.clientUuid);
    if (choices.healthData === 'refused') return 'noConsent';
    const saved = await saveRecord(store, visitType, {
      content,
      createdDate: seen?.createdDate,
      now,
    });
    if (saved && seen) await deleteVisit(store, seen, now);
    return saved ? 'saved' : 'erased';
  });
}
