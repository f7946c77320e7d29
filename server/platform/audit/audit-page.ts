import type { SelectQueryBuilder } from 'kysely';
import type { AuditChange, AuditFilter, AuditPage } from '@/core/contract/audit';
import type { Db, Tables } from '../db/tables';
import { subjectCondition } from './subjects';
import { usernameCondition } from './usernames';

type Events = SelectQueryBuilder<Tables, 'auditEvents', object>;

/** An offset costs a step for each row, so a page is counted from the nearer end, by ids alone. */
function idsOfPage(events: Events, { pageNo, pageSize }: AuditFilter, total: number) {
  const newer = pageNo * pageSize;
  const size = Math.min(pageSize, total - newer);
  const older = total - newer - size;
  const direction = newer <= older ? 'desc' : 'asc';
  return events
    .select('id')
    .orderBy('createdAt', direction)
    .orderBy('id', direction)
    .offset(Math.min(newer, older))
    .limit(size);
}

export async function readAuditPage(db: Db, filter: AuditFilter): Promise<AuditPage> {
  const { from, to, type, who, pageNo, pageSize } = filter;
  let events: Events = db.selectFrom('auditEvents');
  if (from) events = events.where('createdAt', '>=', from);
  if (to) events = events.where('createdAt', '<=', to);
  if (type.length > 0) events = events.where('type', 'in', type);
  if (who) {
    const isActor = await usernameCondition(db, who);
    events = events.where((eb) => eb.or([isActor, subjectCondition(who)]));
  }

  const { total } = await events
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const counts = { page: pageNo, totalPages: Math.ceil(total / pageSize), totalEvents: total };
  if (pageNo >= counts.totalPages) return { mixtures: [], ...counts };

  const rows = await db
    .selectFrom('auditEvents')
    .select(['id', 'createdAt as createdDate', 'username', 'type as event', 'message', 'changes'])
    .where('id', 'in', idsOfPage(events, filter, total))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const mixtures = rows.map(({ changes, ...event }) => ({
    ...event,
    changes: changes ? (JSON.parse(changes) as AuditChange[]) : undefined,
  }));
  return { mixtures, ...counts };
}
