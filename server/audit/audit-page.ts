import type { AuditFilter, AuditPage } from '@/contract/audit';
import { matchesSearch } from '../db/sql';
import type { Db } from '../db/tables';

function selectMatching(db: Db, { from, to, type, who }: AuditFilter) {
  let events = db.selectFrom('auditEvents');
  if (from) events = events.where('createdAt', '>=', from);
  if (to) events = events.where('createdAt', '<=', to);
  if (type.length > 0) events = events.where('type', 'in', type);
  if (who) events = events.where(matchesSearch('username', who));
  return events;
}

async function readEvents(
  db: Db,
  filter: AuditFilter,
  total: number,
): Promise<AuditPage['mixtures']> {
  const newer = filter.pageNo * filter.pageSize;
  const size = Math.min(filter.pageSize, total - newer);
  if (size <= 0) return [];

  // An offset costs a step for each row, so a page is counted from the nearer end, by ids alone.
  const older = total - newer - size;
  const direction = newer <= older ? 'desc' : 'asc';
  const ids = selectMatching(db, filter)
    .select('id')
    .orderBy('createdAt', direction)
    .orderBy('id', direction)
    .offset(Math.min(newer, older))
    .limit(size);
  return db
    .selectFrom('auditEvents')
    .select(['id', 'createdAt as createdDate', 'username', 'type as event', 'message'])
    .where('id', 'in', ids)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

export async function readAuditPage(db: Db, filter: AuditFilter): Promise<AuditPage> {
  const { total } = await selectMatching(db, filter)
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return {
    mixtures: await readEvents(db, filter, total),
    page: filter.pageNo,
    totalPages: Math.ceil(total / filter.pageSize),
    totalEvents: total,
  };
}
