import { clientType } from '@/core/records/client';
import type { RecordType } from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';
import type { ReadRecord } from '@/core/records/unknown-parts';
import type { AccountStore } from '@/device/db/account-store';
import { dropFromMirror } from '@/device/db/mirror';
import { enqueue, entriesFor } from '@/device/db/outbox';
import { NO_BASE } from '@/device/db/rows';
import { payloadOf } from '@/device/db/write-records';

// A restore from backup takes writes from the server. Devices that hold them send them again.

const UNCONFIRMED = { confirmed: 0 } as const;

/** What a step of the pull works with, inside the transaction that also moves the cursor. */
export interface Applying {
  store: AccountStore;
  isResyncing: boolean;
  now: string;
}

/** Queues a record that the server has lost, or has lost a part of. */
export async function rescue(
  { store, now }: Applying,
  type: RecordType,
  { record, unknown }: ReadRecord,
): Promise<void> {
  const { uuid, stamp, saveId } = record;
  const payload = payloadOf(type, record, record);
  const save = { type: type.type, action: 'save', uuid, payload, unknown, queuedAt: now } as const;
  const waiting = await entriesFor(store, save);
  if (!isVersioned(type)) {
    // The server merges it, so sending too much does no harm.
    const isDeleted = waiting.some(({ action }) => action === 'delete');
    if (!isDeleted) await enqueue(store, { ...save, isWhole: true });
    return;
  }

  if (waiting.some(({ base }) => base?.stamp === stamp)) return;
  // As a creation, so that it becomes a copy where the server holds another version.
  const base = await enqueue(store, { ...save, saveId, base: NO_BASE });
  await store.drafts
    .filter((draft) => draft.base.stamp === stamp && draft.base.parentKey === null)
    .modify({ base });
}

/** Erases again the clients whom a restore has brought back, or could let back in. */
async function repeatErasures({ store, now }: Applying): Promise<void> {
  for (const { uuid } of await store.erasures.where(UNCONFIRMED).toArray()) {
    await store.erasures.put({ uuid, confirmed: 1 });
    if (await store.outbox.get({ uuid })) continue;
    await enqueue(store, { type: clientType.type, action: 'delete', uuid, queuedAt: now });
  }
}

export async function hasUnconfirmed({ records, erasures }: AccountStore): Promise<boolean> {
  const counts = [
    await records.where(UNCONFIRMED).count(),
    await erasures.where(UNCONFIRMED).count(),
  ];
  return counts.some((count) => count > 0);
}

/** Moves the unconfirmed records from the mirror to the outbox, or drops those that are not wanted. */
export async function rescueUnconfirmed(
  applying: Applying,
  isWanted: (record: { authorUid: string }) => boolean = () => true,
): Promise<void> {
  const { store } = applying;
  await repeatErasures(applying);
  const rows = await store.records.where(UNCONFIRMED).toArray();
  for (const type of store.types) {
    for (const { record, unknown } of rows.filter((row) => row.type === type.type)) {
      if (record && isWanted(record)) await rescue(applying, type, { record, unknown });
    }
  }
  await dropFromMirror(store, rows);
}
