import type { Batch, saveBatch } from '@/core/contract/batches';
import type { BodyOf } from '@/core/contract/endpoint';
import { batchContentOf, type BatchContent } from '@/core/domain/jar/batch';
import { batchType } from '@/core/records/batch';
import { addsTo, contradictions, merged } from '@/core/records/merging';
import { newStamp } from '@server/platform/access/secrets';
import type { Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { findClient } from '../clients/stored';
import { announceChange, atNextPlace, type SalonWrite } from '../feed/salon-write';
import { insertJarLots } from '../lots/jar-lots';
import { findRow, putTombstone, sharedStorage } from '../shared/stored';
import type { Storage } from '../storage';

function toBatch({ uuid, authorUid, createdAt, content }: Row<'batches'>): Batch {
  const stored = batchContentOf(JSON.parse(content) as BatchContent);
  return { ...stored, uuid, authorUid, createdDate: createdAt };
}

async function findBatchRow(
  { tx, caller }: SalonWrite,
  uuid: string,
): Promise<Row<'batches'> | undefined> {
  const row = await tx
    .selectFrom('batches')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  return row && row.salonId !== caller.salonId ? refuse('NOT_FOUND') : row;
}

function columnsOf(
  { seq }: SalonWrite,
  batch: BatchContent,
): Pick<Row<'batches'>, 'content' | 'clientUuid' | 'changeSeq'> {
  const content = JSON.stringify(batchContentOf(batch));
  return { content, clientUuid: batch.clientUuid, changeSeq: seq };
}

/** Its formula and its products are not checked: a batch records what was done. */
export async function storeBatch(
  write: SalonWrite,
  sent: BodyOf<typeof saveBatch>,
): Promise<Batch> {
  const { tx, caller } = write;
  const { uuid } = sent;
  await findClient(tx, caller.salonId, sent.clientUuid);
  if (await findRow(write, batchType, uuid)) refuse('DELETED');

  let row = await findBatchRow(write, uuid);
  if (row) {
    const known = toBatch(row);
    if (contradictions(batchType, known, sent).length > 0) refuse('DUPLICATE');
    if (!addsTo(batchType, known, sent)) {
      // The released route refuses a mere repeat under another formula, and a device then drops it.
      return known.formulaUuid === sent.formulaUuid ? known : refuse('DUPLICATE');
    }
    const changes = columnsOf(write, merged(batchType, known, sent));
    await tx.updateTable('batches').set(changes).where('uuid', '=', uuid).execute();
    row = { ...row, ...changes };
  } else {
    const createdAt = new Date(sent.createdDate).toISOString();
    const origin = { uuid, salonId: caller.salonId, authorUid: caller.uid, createdAt };
    row = { ...origin, ...columnsOf(write, sent) };
    await tx.insertInto('batches').values(row).execute();
    await insertJarLots(tx, row);
  }
  await announceChange(write, { type: batchType.type, uuid, stamp: newStamp() });
  return toBatch(row);
}

/** A device may hold the batch from before it had a client, so it must hear of the batch itself. */
async function eraseBatch(write: SalonWrite, uuid: string): Promise<void> {
  await write.tx.deleteFrom('batches').where('uuid', '=', uuid).execute();
  await putTombstone(write, batchType, uuid);
}

/** For a jar that a device gave to a client, and erased with the client before the server heard. */
export async function deleteUnclaimedBatch(write: SalonWrite, uuid: string): Promise<void> {
  const row = await findBatchRow(write, uuid);
  if (row?.clientUuid === null) await eraseBatch(write, uuid);
}

export const batchStorage: Storage = {
  async read(db, uuids) {
    const rows = await db.selectFrom('batches').selectAll().where('uuid', 'in', uuids).execute();
    const tombstones = await sharedStorage(batchType).read(db, uuids);
    return [...rows.map((row) => ({ ...row, toRecord: () => toBatch(row) })), ...tombstones];
  },

  async eraseWithClient(write, clientUuid) {
    const rows = await write.tx
      .selectFrom('batches')
      .select('uuid')
      .where((eb) => eb.and({ salonId: write.caller.salonId, clientUuid }))
      .execute();
    for (const { uuid } of rows) await eraseBatch(await atNextPlace(write), uuid);
  },
};
