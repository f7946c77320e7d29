import * as v from 'valibot';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema, IdSchema, text, TimeSchema } from '@/core/domain/values';
import { AUDIT_TYPES } from './audit-types';
import { endpoint } from './endpoint';
import { MAX_SEARCH_LENGTH, PageSizeSchema } from './fields';

export const AUDIT_PAGE_SIZE = 50;

/** `Date` alone would read 30 February as a day in March. */
export const isCalendarDay = (day: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day) === true;

/** A day, or a time without a zone, is in UTC. */
function inFull(limit: string, timeOfDay: string): string {
  const [, day = '', clock = ''] = /^(.{10})(?:T(\d\d:\d\d[\d:.]*))?$/.exec(limit) ?? [];
  return isCalendarDay(day) ? `${day}T${clock}${timeOfDay.slice(clock.length)}Z` : limit;
}

/** A time, or a whole day. It comes out as the log stores times, and empty for no limit. */
function limitSchema(timeOfDay: string): v.GenericSchema<string | null | undefined, string> {
  return v.pipe(
    v.nullish(v.string(), ''),
    v.transform((limit) => inFull(limit, timeOfDay)),
    v.check((limit) => limit === '' || v.is(TimeSchema, limit)),
    v.transform((limit) => limit && new Date(limit).toISOString()),
  );
}

const AuditFilterSchema = v.object({
  from: limitSchema('00:00:00.000'),
  to: limitSchema('23:59:59.999'),
  who: v.nullish(text(MAX_SEARCH_LENGTH), ''),
  type: v.nullish(v.pipe(v.array(v.picklist(AUDIT_TYPES)), v.maxLength(200)), []),
  pageNo: v.nullish(CountSchema, 0),
  pageSize: v.nullish(PageSizeSchema, AUDIT_PAGE_SIZE),
});
export type AuditFilter = v.InferOutput<typeof AuditFilterSchema>;

const ChangedValueSchema = v.union([v.string(), v.boolean()]);

const AuditChangeSchema = v.object({
  /** A translation key, or else a name. */
  label: v.string(),
  from: ChangedValueSchema,
  to: ChangedValueSchema,
});
export type AuditChange = v.InferOutput<typeof AuditChangeSchema>;

const AuditPageSchema = v.object({
  mixtures: v.array(
    v.object({
      id: IdSchema,
      createdDate: TimeSchema,
      username: v.string(),
      // Not a picklist: the log keeps the types of earlier releases.
      event: v.string(),
      message: v.string(),
      changes: v.optional(v.array(AuditChangeSchema)),
    }),
  ),
  page: CountSchema,
  totalPages: CountSchema,
  totalEvents: CountSchema,
});
export type AuditPage = v.InferOutput<typeof AuditPageSchema>;

export const getAuditPage = endpoint({
  method: 'POST',
  path: '/secured/api/admin/audit',
  summary: 'Page and filter the audit log, newest first. Both ends of the period are included',
  access: ADMINS,
  body: AuditFilterSchema,
  reply: AuditPageSchema,
});
