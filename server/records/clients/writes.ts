import type { Client } from '@/core/contract/clients';
import { MAX_JSON_BYTES } from '@/core/contract/endpoint';
import {
  addsTo,
  detailsOf,
  mergeFacts,
  NO_FACTS,
  type ClientFacts,
} from '@/core/domain/client/client-facts';
import { newStamp } from '@server/platform/access/secrets';
import { refuse } from '@server/platform/http/api-error';
import { announceChange, atNextPlace, type SalonWrite } from '../feed/salon-write';
import { markAsDeleted } from '../formulas/stored';
import { findClient, findClientRow } from './stored';

/** After a restore a device sends all of her again, which must fit in a request. */
const MAX_CLIENT_BYTES = MAX_JSON_BYTES / 2;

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
  if (known && !addsTo(known, edit)) return known;

  const client = {
    authorUid: known?.authorUid ?? caller.uid,
    createdDate: known?.createdDate ?? now,
    modifiedDate: now,
    ...mergeFacts(known ?? NO_FACTS, edit),
  };
  if (detailsOf(client).name === '') refuse('INVALID', 'ERROR_REQUIRED', { field: 'name' });
  const content = JSON.stringify(client);
  if (Buffer.byteLength(content) > MAX_CLIENT_BYTES)
    refuse('TOO_LARGE', 'ERROR_TOO_LARGE', { param: '0.5' });
  await putClient(write, uuid, content);
  return { uuid, ...client };
}

/** An unknown uuid gets its tombstone too: her creation may still be on its way. */
export async function erase(write: SalonWrite, uuid: string): Promise<{ wasErased: boolean }> {
  const { tx, caller } = write;
  const row = await findClientRow(tx, caller.salonId, uuid);
  if (row?.content === null) return { wasErased: true };

  await putClient(write, uuid, null);
  const hers = { salonId: caller.salonId, clientUuid: uuid };
  await tx
    .deleteFrom('batches')
    .where((eb) => eb.and(hers))
    .execute();
  const formulas = await tx
    .selectFrom('formulas')
    .selectAll()
    .where((eb) => eb.and(hers))
    .execute();
  for (const formula of formulas) await markAsDeleted(await atNextPlace(write), formula);
  return { wasErased: false };
}
