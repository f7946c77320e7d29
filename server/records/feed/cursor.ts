import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';

// A cursor is `seq.headSeq.headStamp`: how far the device has read, and the salon's latest write
// at that time. A page leaves out what later writes replaced, so it relies on all up to the head.
// After a restore from backup that write is gone, or has another stamp.

const CURSOR = /^(\d{1,9})\.(\d{1,9})\.([\w-]*)$/;
const NO_WRITE = { seq: 0, stamp: '' };

/** The place after which to read on. Refuses a cursor that is not from this salon's history. */
export async function readCursor(db: Db, salonId: number, cursor?: string): Promise<number> {
  if (cursor === undefined) return 0;
  const [, seq, headSeq, headStamp] = CURSOR.exec(cursor) ?? refuse('UNKNOWN_CURSOR');
  const head = await db
    .selectFrom('salonChanges')
    .select(['seq', 'stamp'])
    .where('salonId', '=', salonId)
    .where('seq', '=', Number(headSeq))
    .executeTakeFirst();
  const known = head ?? NO_WRITE;
  const isKnown = known.seq === Number(headSeq) && known.stamp === headStamp;
  return isKnown && Number(seq) <= known.seq ? Number(seq) : refuse('UNKNOWN_CURSOR');
}

export async function cursorAt(db: Db, salonId: number, seq: number): Promise<string> {
  const head = await db
    .selectFrom('salonChanges')
    .select(['seq', 'stamp'])
    .where('salonId', '=', salonId)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  const known = head ?? NO_WRITE;
  return `${seq}.${known.seq}.${known.stamp}`;
}
