import type { Holdings } from '@/core/pdf/client-file/client-pdf';
import type { Stored } from '@/core/pdf/client-file/section';
import type { AccountStore } from './account-store';
import { consentsOf } from './consents';
import { listUnsavedDraftsOf } from './drafts';
import { listRecordsNaming } from './read-records';

/** Every record and draft that names a client, as of one moment. */
export function readHoldings(store: AccountStore, uuid: string): Promise<Holdings> {
  return store.transaction('r', store.tables, async () => {
    const records = new Map<string, Stored[]>();
    for (const type of store.types)
      records.set(type.type, await listRecordsNaming(store, type, uuid));
    const drafts = (await listUnsavedDraftsOf(store, uuid)).map(({ id, content, updatedAt }) => ({
      ...content,
      uuid: id,
      createdDate: updatedAt,
    }));
    return { records, drafts, choices: (await consentsOf(store, uuid)).choices };
  });
}
