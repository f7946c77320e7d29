import type { EntryTable, TermTable } from '@/core/contract/public-texts';
import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { createFormats } from '@/core/i18n/formats';
import type { Db } from '@server/platform/db/tables';
import { readLanguages } from '@server/platform/i18n/languages';
import type { EntryRecord, NamedRecord } from '../entries/entries';
import { readIndicators, type IndicatorRecord } from '../entries/indicators';
import { readProducts, type ProductRecord } from '../entries/products';
import { readListed } from '../offer/offer';
import { readTerms, type TermRecord } from '../safety/terms';
import { readScoreMatrix, type ScoreMatrix } from '../scores/score-matrix';

export const OFFER_LISTS = ['available', 'disallowed'] as const;
export type OfferList = (typeof OFFER_LISTS)[number];
export const OFFER_TABLES = { available: 'offers', disallowed: 'bans' } as const;

/** With the ids of the products on each of its lists. */
type Region = { id: number; name: string } & Record<OfferList, ReadonlySet<number>>;

/** The catalogue as it is stored: what an export writes, and what an import is planned against. */
export interface Snapshot {
  locales: readonly LocaleKey[];
  products: readonly ProductRecord[];
  indicators: readonly IndicatorRecord[];
  terms: Record<TermTable, readonly TermRecord[]>;
  scores: ScoreMatrix;
  regions: readonly Region[];
}

async function readRegions(db: Db): Promise<Region[]> {
  const regions: Region[] = [];
  for (const region of await db
    .selectFrom('regions')
    .select(['id', 'name'])
    .orderBy('id')
    .execute()) {
    regions.push({
      ...region,
      available: new Set(await readListed(db, OFFER_TABLES.available, region.id)),
      disallowed: new Set(await readListed(db, OFFER_TABLES.disallowed, region.id)),
    });
  }
  return regions;
}

/** Leaves out what an undone import had created, until somebody edits it. */
async function withoutUndone<Entry extends EntryRecord>(
  db: Db,
  table: EntryTable,
  entries: Entry[],
): Promise<Entry[]> {
  const rows = await db
    .selectFrom('undoneEntries')
    .selectAll()
    .where('entryTable', '=', table)
    .execute();
  const versions = new Map(rows.map(({ entryId, version }) => [entryId, version]));
  return entries.filter(({ id, version }) => versions.get(id) !== version);
}

export async function readSnapshot(db: Db): Promise<Snapshot> {
  const products = await withoutUndone(db, 'product', await readProducts(db));
  return {
    products,
    scores: await readScoreMatrix(
      db,
      products.map(({ id }) => id),
    ),
    indicators: await withoutUndone(db, 'indicator', await readIndicators(db)),
    terms: { caution: await readTerms(db, 'caution'), substance: await readTerms(db, 'substance') },
    regions: await readRegions(db),
    locales: await readLanguages(db),
  };
}

export const nameIn = ({ names }: NamedRecord, locale: LocaleKey): string =>
  names[locale] ?? names[FINAL_FALLBACK] ?? '';

export function sortedByName<Entry extends NamedRecord>(
  entries: readonly Entry[],
  locale: LocaleKey,
): Entry[] {
  const { compare } = createFormats(locale);
  return entries.toSorted((one, other) => compare(nameIn(one, locale), nameIn(other, locale)));
}
