import type { ChangePage } from '@/core/contract/changes';
import type { Client } from '@/core/contract/clients';
import { addsTo } from '@/core/domain/client/client-facts';
import { purgeClient } from '@/device/db/erasure';
import { enqueueRecord } from '@/device/db/outbox';
import { changesOf, erasedAmong, type Applying } from './applying';

/** Sends all that we know of her. The server merges it, so sending too much does no harm. */
export function rescueClient({ store, now }: Applying, lost: Client): Promise<void> {
  const { uuid, facts, retracted } = lost;
  const payload = { facts, retracted };
  return enqueueRecord(store, {
    type: 'client',
    action: 'save',
    uuid,
    payload,
    isWhole: true,
    queuedAt: now,
  });
}

export async function applyClients(applying: Applying, page: ChangePage): Promise<void> {
  const { store } = applying;
  const changes = changesOf(page, 'client');
  if (changes.length === 0) return;
  for (const { uuid, deleted } of changes) {
    if (deleted) await purgeClient(store, { uuid, confirmed: 1 });
  }

  const erased = await erasedAmong(
    store,
    changes.map(({ uuid }) => uuid),
  );
  const incoming = changes.flatMap((change) =>
    change.deleted || erased.has(change.uuid) ? [] : change.record,
  );
  const held = await store.clients.bulkGet(incoming.map(({ uuid }) => uuid));
  for (const [index, client] of incoming.entries()) {
    const ours = held[index]?.client;
    if (ours && addsTo(client, ours)) await rescueClient(applying, ours);
  }
  await store.clients.bulkPut(
    incoming.map((client) => ({ uuid: client.uuid, client, confirmed: 1 })),
  );
}

/** Erases again whom a restore has brought back, or could let back in. */
export async function repeatErasures({ store, now }: Applying): Promise<void> {
  for (const { uuid } of await store.erasures.where({ confirmed: 0 }).toArray()) {
    await store.erasures.put({ uuid, confirmed: 1 });
    if (await store.outbox.get({ uuid })) continue;
    await enqueueRecord(store, { type: 'client', action: 'delete', uuid, queuedAt: now });
  }
}
