import { sql, type Expression, type SqlBool } from 'kysely';
import { searchWords, type SearchWord } from '@/core/domain/search';
import type { Flag } from './tables';

export const flag = (value: boolean): Flag => (value ? 1 : 0);

/**
 * A number column that the database must only check, and not search by. SQLite has no statistics
 * here, so it takes an index on the salon to be as narrow as one on a uuid.
 */
export const unindexed = (column: string): Expression<number> => sql`+${sql.ref(column)}`;

/** Splits the rows of an insert, or the values of an `in`: one statement binds at most 32,766. */
export function inBatches<Item>(items: readonly Item[], size = 1000): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Whether a column of search keys holds every word of the search. */
export const matchesSearch = (column: string, search: string): Expression<SqlBool> =>
  holdsWords(column, searchWords(search));

/** `%` and `_` are literal. */
export function holdsWords(column: string, words: SearchWord[]): Expression<SqlBool> {
  const tests = words.map((word) => {
    const spellings = word.map((spelling) => {
      const pattern = `%${spelling.replace(/[!%_]/g, '!$&')}%`;
      return sql`${sql.ref(column)} like ${pattern} escape '!'`;
    });
    return sql`(${sql.join(spellings, sql` or `)})`;
  });
  return tests.length === 0 ? sql<SqlBool>`1 = 1` : sql<SqlBool>`(${sql.join(tests, sql` and `)})`;
}
