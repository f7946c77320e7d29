import type { Consent, Purpose } from '@/core/domain/consent/consent';
import { presentChoices, type Choice } from '@/core/domain/consent/present-choices';
import { consentType } from '@/core/records/consent';
import type { AccountStore } from './account-store';
import { findClient } from './clients';
import { listRecordsNaming, type Saved } from './read-records';

export interface ClientConsents {
  choices: Record<Purpose, Choice>;
  /** The latest first. */
  records: Saved<Consent>[];
}

/** A client's present choices, and the records behind them. An erased client has given none. */
export function consentsOf(store: AccountStore, clientUuid: string): Promise<ClientConsents> {
  return store.transaction('r', store.records, store.outbox, async () => {
    const client = await findClient(store, clientUuid);
    const records = (await listRecordsNaming(store, consentType, clientUuid)).toSorted(
      (one, other) =>
        one.seenUuids.length === other.seenUuids.length
          ? other.statedAt.localeCompare(one.statedAt)
          : other.seenUuids.length - one.seenUuids.length,
    );
    return { records, choices: presentChoices(records, client?.consentDate ?? null) };
  });
}
