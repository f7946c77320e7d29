import type { Region } from '@/core/contract/regions';
import { toLocale } from '@/core/domain/locale';
import type { Db, Row } from '@server/platform/db/tables';

const byName = new Intl.Collator('en', { numeric: true });

export const toRegion = (row: Row<'regions'>): Region => ({
  id: row.id,
  name: row.name,
  defaultLocale: toLocale(row.defaultLocale),
  enabled: Boolean(row.enabled),
  version: row.version,
});

/** Sorted here, since the two databases order text differently. */
export async function readRegions(db: Db): Promise<Region[]> {
  const rows = await db.selectFrom('regions').selectAll().execute();
  return rows.map(toRegion).sort((one, other) => byName.compare(one.name, other.name));
}
