import { getChanges, type Change, type ChangePage, type RecordType } from '@/core/contract/changes';
import type { QueryOf } from '@/core/contract/endpoint';
import { MAX_PAGE_SIZE } from '@/core/contract/fields';
import { exitFrom, readSalonOf } from '@server/identity/salons/membership';
import type { Db } from '@server/platform/db/tables';
import { route } from '@server/platform/http/route';
import { readBatchChanges } from '../batches/stored';
import { readClientChanges } from '../clients/stored';
import { readFormulaChanges } from '../formulas/stored';
import { cursorAt, readCursor } from './cursor';

/** Reads records as they are now, each under the place of its latest write. */
type RecordReader = (db: Db, salonId: number, uuids: string[]) => Promise<[number, Change][]>;

const READERS: Record<RecordType, RecordReader> = {
  client: readClientChanges,
  formula: readFormulaChanges,
  batch: readBatchChanges,
};

async function readPage(
  db: Db,
  accountId: number,
  query: QueryOf<typeof getChanges>,
): Promise<ChangePage> {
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
  const writes = following.slice(0, pageSize);

  const latest = new Map<number, Change>();
  for (const [type, read] of Object.entries(READERS)) {
    const uuids = writes.filter((write) => write.type === type).map(({ uuid }) => uuid);
    if (uuids.length === 0) continue;
    for (const [seq, change] of await read(db, salonId, uuids)) latest.set(seq, change);
  }

  return {
    salon: salon.uid,
    exit,
    changes: writes.flatMap(({ seq }) => latest.get(seq) ?? []),
    superseded: writes.flatMap(({ seq, uuid, stamp }) => (latest.has(seq) ? [] : { uuid, stamp })),
    cursor: await cursorAt(db, salonId, writes.at(-1)?.seq ?? after),
    hasMore: following.length > pageSize,
  };
}

export const feedRoutes = [
  route(getChanges, ({ services, caller, query }) =>
    services.snapshot((db) => readPage(db, caller.id, query)),
  ),
];
