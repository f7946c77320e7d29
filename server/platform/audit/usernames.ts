import { sql, type Expression, type SqlBool } from 'kysely';
import { holdsWords } from '../db/sql';
import type { Db } from '../db/tables';

/** Past either of these, a scan of the events is the quicker way. */
const MAX_NAMES_VISITED = 20_000;
const MAX_NAMES_MATCHED = 50;

/** An address is stored as it is, not as a search key, so its punctuation counts. */
export const typedWords = (search: string): string[][] =>
  search
    .toLowerCase()
    .split(/\s+/)
    .map((word) => [word]);

/**
 * The condition for events whose username holds the search. No index finds a part of a text, but
 * there are far fewer names than events: this hops through the index from one name to the next.
 */
export async function usernameCondition(db: Db, search: string): Promise<Expression<SqlBool>> {
  const holdsSearch = holdsWords('username', typedWords(search));
  const lastStep = sql.lit(MAX_NAMES_VISITED);
  const { rows } = await sql<{ username: string; step: number }>`
    with recursive names (username, step) as (
      select min(username), 1 from audit_events
      union all
      select (select min(username) from audit_events where username > names.username), step + 1
      from names
      where username is not null and step < ${lastStep}
    )
    select username, step from names
    where username is not null and (${holdsSearch} or step = ${lastStep})
    limit ${sql.lit(MAX_NAMES_MATCHED + 1)}`.execute(db);

  const isCutShort =
    rows.length > MAX_NAMES_MATCHED || rows.some(({ step }) => step === MAX_NAMES_VISITED);
  if (isCutShort) return holdsSearch;
  if (rows.length === 0) return sql<SqlBool>`1 = 0`;
  return sql<SqlBool>`username in (${sql.join(rows.map(({ username }) => username))})`;
}
