import type { Duties, LocalAdmin } from '@/core/contract/local-admins';
import { toLocale, toLocaleKey, type Locale } from '@/core/domain/locale';
import type { Db, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { readLanguages } from '@server/platform/i18n/languages';
import { readRegions } from '../regions/regions';

// A local administrator's duties are the regions to manage and the languages to translate.

export async function readDuties(
  db: Db,
  accountIds: number[],
): Promise<(accountId: number) => Pick<LocalAdmin, keyof Duties>> {
  const regions = await readRegions(db);
  const managed = await db
    .selectFrom('managedRegions')
    .selectAll()
    .where('accountId', 'in', accountIds)
    .execute();
  const languages = await db
    .selectFrom('translationLanguages')
    .selectAll()
    .where('accountId', 'in', accountIds)
    .orderBy('locale')
    .execute();

  return (id) => {
    const belongsToClient = ({ accountId }: { accountId: number }): boolean => accountId === id;
    const regionIds = new Set(managed.filter(belongsToClient).map(({ regionId }) => regionId));
    return {
      regions: regions.filter((region) => regionIds.has(region.id)),
      translationLanguages: languages.filter(belongsToClient).map(({ locale }) => toLocale(locale)),
    };
  };
}

async function setRegions(tx: Tx, accountId: number, regions: { id: number }[]): Promise<void> {
  const known = new Set((await readRegions(tx)).map(({ id }) => id));
  await tx.deleteFrom('managedRegions').where('accountId', '=', accountId).execute();
  for (const regionId of new Set(regions.map(({ id }) => id))) {
    if (!known.has(regionId)) refuse('INVALID', 'ERROR_REGION_GONE', { field: 'regions' });
    await tx.insertInto('managedRegions').values({ accountId, regionId }).execute();
  }
}

async function setLanguages(tx: Tx, accountId: number, locales: Locale[]): Promise<void> {
  const known = await readLanguages(tx);
  await tx.deleteFrom('translationLanguages').where('accountId', '=', accountId).execute();
  for (const locale of new Set(locales.map(toLocaleKey))) {
    if (!known.includes(locale)) {
      refuse('INVALID', 'ERROR_UNKNOWN_LANGUAGE', { field: 'translationLanguages', param: locale });
    }
    await tx.insertInto('translationLanguages').values({ accountId, locale }).execute();
  }
}

export async function setDuties(tx: Tx, accountId: number, duties: Duties): Promise<void> {
  if (duties.regions) await setRegions(tx, accountId, duties.regions);
  if (duties.translationLanguages) await setLanguages(tx, accountId, duties.translationLanguages);
}
