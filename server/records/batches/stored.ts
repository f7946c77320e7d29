import type { Batch, saveBatch } from '@/core/contract/batches';
import type { Change } from '@/core/contract/changes';
import type { BodyOf } from '@/core/contract/endpoint';
import { batchContentOf, type BatchContent } from '@/core/domain/jar/batch';
import { newStamp } from '@server/platform/access/secrets';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { findClient } from '../clients/stored';
import { announceChange, type SalonWrite } from '../feed/salon-write';

function toBatch({ uuid, authorUid, createdAt, content }: Row<'batches'>): Batch {
  const stored = batchContentOf(JSON.parse(content) as BatchContent);
  return { ...stored, uuid, authorUid, createdDate: createdAt };
}

/** Its formula and its products are not checked: a batch records what was done. */
export async function storeBatch(
  write: SalonWrite,
  sent: BodyOf<typeof saveBatch>,
): Promise<Batch> {
  const { tx, caller, seq } = write;
  const { uuid, clientUuid, createdDate } = sent;
  const content = JSON.stringify(batchContentOf(sent));
  await findClient(tx, caller.salonId, clientUuid);

  const known = await tx
    .selectFrom('batches')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  if (known) {
    if (known.salonId !== caller.salonId) refuse('NOT_FOUND');
    const batch = toBatch(known);
    return JSON.stringify(batchContentOf(batch)) === content ? batch : refuse('DUPLICATE');
  }

  const row = {
    uuid,
    salonId: caller.salonId,
    authorUid: caller.uid,
    clientUuid,
    content,
    changeSeq: seq,
    createdAt: new Date(createdDate).toISOString(),
  };
  await tx.insertInto('batches').values(row).execute();
  await announceChange(write, { type: 'batch', uuid, stamp: newStamp() });
  return toBatch(row);
}

export async function readBatchChanges(
  db: Db,
  salonId: number,
  uuids: string[],
): Promise<[number, Change][]> {
  const rows = await db.selectFrom('batches').selectAll().where('uuid', 'in', uuids).execute();
  return rows
    .filter((row) => row.salonId === salonId)
    .map((row) => [
      row.changeSeq,
      { type: 'batch', uuid: row.uuid, deleted: false, record: toBatch(row) },
    ]);
}
