import type { SheetSource } from '@/core/pdf/sheet';
import type { AccountStore } from '@/device/db/account-store';
import { findClient } from '@/device/db/clients';
import { loadPrintLanguage } from './print-language';

export type SheetPeople = Pick<SheetSource, 'author' | 'isByColleague' | 'client' | 'translator'>;

/** Whom a formula's sheet is from and for, and so its language. */
export async function readSheetPeople(
  store: AccountStore,
  { clientUuid, authorUid }: { clientUuid: string | null; authorUid: string },
): Promise<SheetPeople> {
  const [author, client] = await Promise.all([
    store.state.get('profile'),
    clientUuid === null ? undefined : findClient(store, clientUuid),
  ]);
  const translator = await loadPrintLanguage(client?.language);
  return { author, isByColleague: authorUid !== store.uid, client, translator };
}
