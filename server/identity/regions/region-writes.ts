import type { BodyOf } from '@/core/contract/endpoint';
import type { Region, saveRegion } from '@/core/contract/regions';
import { toLocaleKey } from '@/core/domain/locale';
import { flag } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { requireLanguages } from '@server/platform/i18n/languages';
import { readRegions, toRegion } from './regions';
import { requireUnused } from './usage';

const caseless = new Intl.Collator('en', { sensitivity: 'accent' });

export async function storeRegion(tx: Tx, body: BodyOf<typeof saveRegion>): Promise<Region> {
  const { id, version, name } = body;
  const regions = await readRegions(tx);
  const stored = id ? (regions.find((region) => region.id === id) ?? refuse('NOT_FOUND')) : null;
  if (stored && (version ?? stored.version) !== stored.version) refuse('STALE');
  // Candidates tell regions apart by name alone.
  if (regions.some((other) => other !== stored && caseless.compare(other.name, name) === 0)) {
    refuse('DUPLICATE', 'ERROR_REGION_NAME_TAKEN', { field: 'name' });
  }
  const defaultLocale = toLocaleKey(body.defaultLocale);
  await requireLanguages(tx, { defaultLocale });

  const values = { name, defaultLocale, enabled: flag(body.enabled) };
  const write = stored
    ? tx
        .updateTable('regions')
        .set({ ...values, version: stored.version + 1 })
        .where('id', '=', stored.id)
        .returningAll()
    : tx.insertInto('regions').values(values).returningAll();
  return toRegion(await write.executeTakeFirstOrThrow());
}

/** Its offer and its bans go with it. */
export async function removeRegion(tx: Tx, id: number): Promise<Region> {
  await requireUnused(tx, id);
  const row = await tx.deleteFrom('regions').where('id', '=', id).returningAll().executeTakeFirst();
  return toRegion(row ?? refuse('NOT_FOUND'));
}
