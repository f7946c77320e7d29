import { getChanges, type Change, type ChangePage } from '@/core/contract/changes';
import type { QueryOf } from '@/core/contract/endpoint';
import { MAX_PAGE_SIZE } from '@/core/contract/fields';
import { batchType } from '@/core/records/batch';
import { exitFrom, readSalonOf } from '@server/identity/salons/membership';
import type { Row } from '@server/platform/db/tables';
import { route } from '@server/platform/http/route';
import type { Services } from '@server/platform/services';
import { storageOf } from '../storages';
import { cursorAt, readCursor } from './cursor';
import { writesThatFit } from './page-size';

/** Reads the written records as they are now, each under the place of its latest write. */
async function readLatest(
  { db, recordTypes, log }: Services,
  salonId: number,
  writes: Pick<Row<'salonChanges'>, 'type' | 'uuid'>[],
): Promise<Map<number, Change>> {
  const latest = new Map<number, Change>();
  for (const declared of recordTypes) {
    const { type } = declared;
    const uuids = writes.filter((write) => write.type === type).map(({ uuid }) => uuid);
    const rows = uuids.length > 0 ? await storageOf(declared).read(db, uuids) : [];
    for (const { uuid, changeSeq, toRecord } of rows.filter((row) => row.salonId === salonId)) {
      try {
        const record = toRecord();
        latest.set(changeSeq, { type, uuid, deleted: !record, record });
      } catch {
        // One bad row costs one row. The error would quote its content, so it is not logged.
        log.error({ type, uuid }, 'A stored record is damaged, and was left out of the feed');
      }
    }
  }
  return latest;
}

const isDeletedBatch = ({ type, deleted }: Change): boolean => deleted && type === batchType.type;

async function readPage(
  services: Services,
  accountId: number,
  query: QueryOf<typeof getChanges>,
): Promise<ChangePage> {
  const { db } = services;
  const { pageSize = MAX_PAGE_SIZE } = query;
  const salon = await readSalonOf(db, accountId);
  const salonId = salon.id;
  const exit = await exitFrom(db, query.salon, { accountId, salon });
  const after = exit ? 0 : await readCursor(db, salonId, query.since);
  const following = await db
    .selectFrom('salonChanges')
    .select(['seq', 'type', 'uuid', 'stamp'])
    .where('salonId', '=', salonId)
    .where('seq', '>', after)
    .orderBy('seq')
    .limit(pageSize + 1)
    .execute();
  const writes = await writesThatFit(db, salonId, following.slice(0, pageSize));

  const latest = await readLatest(
    services,
    salonId,
    writes.filter(({ isLatest }) => isLatest),
  );
  const changes = writes.flatMap(({ seq }) => latest.get(seq) ?? []);
  const deletedBatches = changes.filter(isDeletedBatch).map(({ uuid }) => uuid);

  return {
    salon: salon.uid,
    exit,
    changes: changes.filter((change) => !isDeletedBatch(change)),
    deletedBatches: deletedBatches.length > 0 ? deletedBatches : undefined,
    superseded: writes.flatMap(({ seq, uuid, stamp }) => (latest.has(seq) ? [] : { uuid, stamp })),
    cursor: await cursorAt(db, salonId, writes.at(-1)?.seq ?? after),
    hasMore: following.length > writes.length,
  };
}

export const feedRoutes = [
  route(getChanges, ({ services, caller, query }) =>
    services.snapshot((db) => readPage({ ...services, db }, caller.id, query)),
  ),
];
