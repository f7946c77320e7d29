// npx vitest bench --run bench/audit, and the same through scripts/with-postgres.js.
import { sql } from 'kysely';
import { afterAll, bench, describe } from 'vitest';
import { getAuditPage } from '@/contract/audit';
import { startTestServer } from '../../tests/support/server';

const EVENTS = 1_000_000;
const ACCOUNTS = 2000;
const START = Date.parse('2025-01-01T00:00:00Z');
const SECONDS_APART = 30;
const RUNS = { iterations: 10, time: 0, warmupIterations: 1, warmupTime: 0 };

const server = await startTestServer();
const isPostgres = Boolean(server.database.env.DATABASE_URL);
afterAll(() => server.close());

const seconds = sql.raw(`${START / 1000} + n * ${SECONDS_APART}`);
const time = isPostgres
  ? sql`to_char(to_timestamp(${seconds}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS".000Z"')`
  : sql`strftime('%Y-%m-%dT%H:%M:%S.000Z', ${seconds}, 'unixepoch')`;
await server.services.write(null, (tx) =>
  sql`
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
    from numbers`.execute(tx),
);
// What autovacuum does in a database that grew over a year.
if (isPostgres) await sql`vacuum analyze audit_events`.execute(server.db);

const admin = await server.signIn('ADMIN');
const MONTH = { from: '2025-06-01', to: '2025-06-30' };
const COMMON_TYPES = ['DOWNLOAD_PDF', 'SAVE_SKIN_CARE_PROGRAM_SUCCESS'];
const FILTERS = {
  'first page': {},
  'middle page': { pageNo: 10_000 },
  'last page': { pageNo: 19_999 },
  'one month': MONTH,
  'a rare type': { type: ['ADMIN_DELETE_USER_DATA'] },
  'two common types': { type: COMMON_TYPES },
  'two common types, middle page': { type: COMMON_TYPES, pageNo: 8000 },
  'one person': { who: 'consultant.1234@' },
  'one person, with types': { who: 'consultant.1234@', type: COMMON_TYPES },
  'a text that everybody matches': { who: 'salon' },
  'a text that everybody matches, with types': { who: 'salon', type: COMMON_TYPES },
  'a text that nobody matches': { who: 'nobody' },
  'person, types and month': { who: 'consultant.1234@', type: COMMON_TYPES, ...MONTH },
};

describe(`a million events on ${isPostgres ? 'PostgreSQL' : 'SQLite'}`, () => {
  for (const [name, body] of Object.entries(FILTERS)) {
    const read = async () => {
      await admin.call(getAuditPage, { body });
    };
    bench(name, read, RUNS);
  }
});
