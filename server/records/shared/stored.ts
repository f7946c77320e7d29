import type { RecordHead } from '@/core/contract/records';
import {
  contentIn,
  referencesIn,
  type Fields,
  type RecordType,
} from '@/core/records/define-record';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { reactionType } from '@/core/records/reaction';
import { recallCallType } from '@/core/records/recall-call';
import { newStamp } from '@server/platform/access/secrets';
import { flag, unindexed } from '@server/platform/db/sql';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { announceChange, atNextPlace, type SalonWrite } from '../feed/salon-write';
import { followCorrection } from '../lots/jar-lots';
import { followReport } from '../reactions/follow-report';
import { followCall } from '../recalls/follow-call';
import type { Storage } from '../storage';

/** A write, or a snapshot. */
export interface SalonReader {
  tx: Db;
  caller: SalonWrite['caller'];
}

export type RecordRow = Row<'records'>;

export function headOf({
  uuid,
  authorUid,
  stamp,
  saveId,
  isUploaded,
  createdAt,
  modifiedAt,
}: RecordRow): RecordHead {
  const dates = { createdDate: createdAt, modifiedDate: modifiedAt };
  const upload = isUploaded ? ({ isUploaded: true } as const) : {};
  return { uuid, authorUid, stamp, saveId: saveId ?? undefined, ...dates, ...upload };
}

/** Undefined for a deleted record. */
export function storedContent(type: RecordType, { content }: RecordRow): Fields | undefined {
  return content === null ? undefined : contentIn(type, JSON.parse(content) as Fields);
}

/** Undefined for a uuid that the server has never seen. Another salon's, or type's, is refused. */
export async function findRow(
  { tx, caller }: SalonWrite,
  { type }: RecordType,
  uuid: string,
): Promise<RecordRow | undefined> {
  const row = await tx
    .selectFrom('records')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  return row && (row.salonId !== caller.salonId || row.type !== type) ? refuse('NOT_FOUND') : row;
}

interface Version {
  uuid: string;
  content: Fields | null;
  createdAt: string;
  modifiedAt: string;
}

/** Writes a record's row with its references, and tells the salon's devices. */
export async function putRecord(
  write: SalonWrite,
  type: RecordType,
  version: Version,
): Promise<RecordRow> {
  const { tx, caller, seq } = write;
  const { uuid, content, createdAt, modifiedAt } = version;
  const changes = {
    stamp: newStamp(),
    saveId: (content && write.saveId) ?? null,
    content: content && JSON.stringify(content),
    ...(!content && { isUploaded: flag(false) }),
    changeSeq: seq,
    modifiedAt,
  };
  const owner = { type: type.type, salonId: caller.salonId };
  const row = await tx
    .insertInto('records')
    .values({ uuid, ...owner, authorUid: caller.uid, createdAt, ...changes })
    .onConflict((conflict) =>
      conflict
        .column('uuid')
        .doUpdateSet(changes)
        .where('records.salonId', '=', owner.salonId)
        .where('records.type', '=', owner.type),
    )
    .returningAll()
    .executeTakeFirst();
  // Another salon, whose lock this write does not hold, has just taken the uuid.
  if (!row) refuse('NOT_FOUND');

  const formerRefs = await tx
    .deleteFrom('recordRefs')
    .where('recordUuid', '=', uuid)
    .returning('targetUuid')
    .execute();
  const refs = referencesIn(type, content ?? {}).map((targetUuid) => ({
    recordUuid: uuid,
    targetUuid,
  }));
  if (refs.length > 0) await tx.insertInto('recordRefs').values(refs).execute();
  if (type === lotCorrectionType) {
    const named = [...formerRefs, ...refs].map(({ targetUuid }) => targetUuid);
    await followCorrection(write, { named, isDeleted: !content });
  }
  if (type === recallCallType) await followCall(write, uuid, content);
  if (type === reactionType) await followReport(write, uuid, content);
  await announceChange(write, { type: type.type, uuid, stamp: row.stamp });
  return row;
}

/** The row stays, empty, so that a late resend cannot bring the record back. */
export async function putTombstone(
  write: SalonWrite,
  type: RecordType,
  uuid: string,
): Promise<void> {
  await putRecord(write, type, {
    uuid,
    content: null,
    createdAt: write.now,
    modifiedAt: write.now,
  });
  if (!type.hasAttachment) return;
  await write.tx.deleteFrom('attachments').where('recordUuid', '=', uuid).execute();
}

/** The salon's records of a type that name another record. A deleted one names none. */
export function rowsNaming(
  { tx, caller }: SalonReader,
  { type }: RecordType,
  target: string,
): Promise<RecordRow[]> {
  return tx
    .selectFrom('recordRefs')
    .innerJoin('records', 'records.uuid', 'recordRefs.recordUuid')
    .selectAll('records')
    .where('targetUuid', '=', target)
    .where('type', '=', type)
    .where(unindexed('salonId'), '=', caller.salonId)
    .execute();
}

export const sharedStorage = (type: RecordType): Storage => ({
  async read(db, uuids) {
    const ofType = db.selectFrom('records').selectAll().where('type', '=', type.type);
    return (await ofType.where('uuid', 'in', uuids).execute()).map((row) => ({
      ...row,
      toRecord() {
        const content = storedContent(type, row);
        return content && { ...content, ...headOf(row) };
      },
    }));
  },

  async eraseWithClient(write, clientUuid) {
    const rows = await rowsNaming(write, type, clientUuid);
    for (const { uuid } of rows) await putTombstone(await atNextPlace(write), type, uuid);
  },
});
