import { sql } from 'kysely';
import type { Connection } from '@server/platform/db/connection';

const EVENTS = 1_000_000;
const ACCOUNTS = 2000;
const START = Date.parse('2025-01-01T00:00:00Z');
const SECONDS_APART = 30;

/** A busy year's log. */
export async function addAuditEvents({ engine, writer }: Connection) {
  const isPostgres = engine === 'postgres';
  const seconds = sql.raw(`${START / 1000} + n * ${SECONDS_APART}`);
  const time = isPostgres
    ? sql`to_char(to_timestamp(${seconds}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS".000Z"')`
    : sql`strftime('%Y-%m-%dT%H:%M:%S.000Z', ${seconds}, 'unixepoch')`;
  await sql`
    with recursive numbers (n) as (
      select 1 union all select n + 1 from numbers where n < ${sql.lit(EVENTS)}
    )
    insert into audit_events (created_at, type, username, message)
    select
      ${time},
      case
        when n % 9973 = 0 then 'ADMIN_DELETE_USER_DATA'
        when n % 7 < 1 then 'LOGIN_SUCCESS'
        when n % 7 < 3 then 'DOWNLOAD_PDF'
        else 'SAVE_SKIN_CARE_PROGRAM_SUCCESS'
      end,
      'consultant.' || (n % ${sql.lit(ACCOUNTS)}) || '@salon.example',
      'Formula ' || n
    from numbers`.execute(writer);
  // What autovacuum does in a database that grew over a year.
  if (isPostgres) await sql`vacuum analyze audit_events`.execute(writer);
}
