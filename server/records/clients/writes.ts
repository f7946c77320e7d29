import type { Client } from '@/core/contract/clients';
import { MAX_JSON_BYTES } from '@/core/contract/endpoint';
import { detailsOf, NO_FACTS, type ClientFacts } from '@/core/domain/client/client-facts';
import { joinFacts } from '@/core/domain/fact-set';
import { clientType } from '@/core/records/client';
import { addsTo } from '@/core/records/merging';
import type { Registry } from '@/core/records/registry';
import { newStamp } from '@server/platform/access/secrets';
import { refuse } from '@server/platform/http/api-error';
import { announceChange, type SalonWrite } from '../feed/salon-write';
import { storageOf } from '../storages';
import { findClient, findClientRow } from './stored';

/** After a restore a device sends the whole client again, which must fit in a request. */
const MAX_CLIENT_BYTES = MAX_JSON_BYTES / 2;
/** Kept free for cautions, so that no note, however long, keeps one from being added. */
const RESERVED_BYTES = MAX_JSON_BYTES / 4;

async function putClient(write: SalonWrite, uuid: string, content: string | null): Promise<void> {
  const { salonId } = write.caller;
  const changes = { content, changeSeq: write.seq };
  const { numInsertedOrUpdatedRows } = await write.tx
    .insertInto('clients')
    .values({ uuid, salonId, ...changes })
    .onConflict((conflict) =>
      conflict.column('uuid').doUpdateSet(changes).where('clients.salonId', '=', salonId),
    )
    .executeTakeFirst();
  // Another salon, whose lock we do not hold, has just taken the uuid.
  if (!numInsertedOrUpdatedRows) refuse('NOT_FOUND');
  await announceChange(write, { type: 'client', uuid, stamp: newStamp() });
}

export async function mergeIntoClient(
  write: SalonWrite,
  { uuid, ...edit }: ClientFacts & { uuid: string },
): Promise<Client> {
  const { tx, caller, now } = write;
  const known = await findClient(tx, caller.salonId, uuid);
  if (known && !addsTo(clientType, known, edit)) return known;

  const client = {
    authorUid: known?.authorUid ?? caller.uid,
    createdDate: known?.createdDate ?? now,
    modifiedDate: now,
    ...joinFacts(known ?? NO_FACTS, edit),
  };
  if (detailsOf(client).name === '') refuse('INVALID', 'ERROR_REQUIRED', { field: 'name' });
  const content = JSON.stringify(client);
  const addsNotes = edit.facts.some(({ field }) => field === 'notes');
  if (Buffer.byteLength(content) > MAX_CLIENT_BYTES + (known && !addsNotes ? RESERVED_BYTES : 0))
    refuse('TOO_LARGE', 'ERROR_TOO_LARGE', { param: '0.5' });
  await putClient(write, uuid, content);
  return { uuid, ...client };
}

/** An unknown uuid gets its tombstone too: the client's creation may still be on its way. */
export async function erase(
  write: SalonWrite,
  types: Registry,
  uuid: string,
): Promise<{ wasErased: boolean }> {
  const { tx, caller } = write;
  const row = await findClientRow(tx, caller.salonId, uuid);
  if (row?.content === null) return { wasErased: true };

  await putClient(write, uuid, null);
  for (const type of types) await storageOf(type).eraseWithClient(write, uuid);
  return { wasErased: false };
}
