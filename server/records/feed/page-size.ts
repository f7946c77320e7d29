import { sql } from 'kysely';
import { RECORD_TABLES, type Db, type Row } from '@server/platform/db/tables';

/** Of stored content. A record that is larger still gets a page of its own. */
const MAX_PAGE_BYTES = 1024 * 1024;

/** Neither database reads the content to tell this. */
export const CONTENT_BYTES = sql<number>`coalesce(octet_length(content), 0)`.as('bytes');

/** Splits rows, in their order, into runs that are small enough to read and send at once. */
export function inPages<Sized extends { bytes: number }>(rows: readonly Sized[]): Sized[][] {
  const pages: Sized[][] = [];
  let bytes = Infinity;
  for (const row of rows) {
    if (bytes + row.bytes > MAX_PAGE_BYTES) {
      pages.push([]);
      bytes = 0;
    }
    pages.at(-1)?.push(row);
    bytes += row.bytes;
  }
  return pages;
}

/** The first writes whose records fit in a page. One that a later write replaced takes no room. */
export async function writesThatFit<Write extends Pick<Row<'salonChanges'>, 'seq' | 'uuid'>>(
  db: Db,
  salonId: number,
  writes: Write[],
): Promise<(Write & { bytes: number; isLatest: boolean })[]> {
  if (writes.length === 0) return [];
  const uuids = writes.map(({ uuid }) => uuid);
  const sizes = new Map<number, number>();
  for (const table of RECORD_TABLES) {
    const rows = await db
      .selectFrom(table)
      .select(['salonId', 'changeSeq', CONTENT_BYTES])
      .where('uuid', 'in', uuids)
      .execute();
    for (const row of rows) if (row.salonId === salonId) sizes.set(row.changeSeq, row.bytes);
  }
  const sized = writes.map((write) => ({
    ...write,
    bytes: sizes.get(write.seq) ?? 0,
    isLatest: sizes.has(write.seq),
  }));
  return inPages(sized)[0] ?? [];
}
