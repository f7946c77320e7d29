import type { Table } from 'dexie';
import type { ChangePage } from '@/core/contract/changes';
import type { AccountStore } from '@/device/db/account-store';
import type { FeedState, MirrorRow } from '@/device/db/rows';
import type { Applying } from './applying';
import { advanceFeedState } from './feed-state';
import { applyBatches, rescueBatch } from './mirror-batches';
import { applyClients, repeatErasures, rescueClient } from './mirror-clients';
import { applyFormulas, rescueFormula } from './mirror-formulas';

// The mirror is this device's copy of what the server holds. Clients always come first, so that
// an erasure is known before her records are looked at, and parents are sent before children.

const UNCONFIRMED = { confirmed: 0 } as const;

function tablesOf(store: AccountStore): Table<Pick<MirrorRow, 'confirmed'>>[] {
  return [store.erasures, store.clients, store.formulas, store.batches].map(({ name }) =>
    store.table(name),
  );
}

export async function applyPage(applying: Applying, page: ChangePage): Promise<void> {
  await applyClients(applying, page);
  await applyFormulas(applying, page);
  await applyBatches(applying, page);
}

export async function hasUnconfirmed(store: AccountStore): Promise<boolean> {
  const counts = await Promise.all(
    tablesOf(store).map((table) => table.where(UNCONFIRMED).count()),
  );
  return counts.some((count) => count > 0);
}

/** Doubts every record until the server's history, read from its start, has shown it. */
export async function startComparing(store: AccountStore, feed: FeedState): Promise<void> {
  await Promise.all(
    tablesOf(store).map((table) => table.where({ confirmed: 1 }).modify(UNCONFIRMED)),
  );
  await advanceFeedState(store, feed, { cursor: undefined, comparing: true });
}

/** Moves the unconfirmed records from the mirror to the outbox, or drops those that are not wanted. */
export async function rescueUnconfirmed(
  applying: Applying,
  isWanted: (record: { authorUid: string }) => boolean = () => true,
): Promise<void> {
  const { clients, formulas, batches } = applying.store;
  await repeatErasures(applying);
  for (const { client } of await clients.where(UNCONFIRMED).toArray()) {
    if (isWanted(client)) await rescueClient(applying, client);
  }
  for (const { formula } of await formulas.where(UNCONFIRMED).toArray()) {
    if (formula && isWanted(formula)) await rescueFormula(applying, formula);
  }
  for (const { batch } of await batches.where(UNCONFIRMED).toArray()) {
    if (isWanted(batch)) await rescueBatch(applying, batch);
  }
  await Promise.all([clients, formulas, batches].map((table) => table.where(UNCONFIRMED).delete()));
}
