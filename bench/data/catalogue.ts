import { entryTextKey, type EntryTable } from '@/core/contract/public-texts';
import { INDICATOR_CATEGORIES, type ProductKind } from '@/core/domain/catalogue/catalogue';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { inBatches } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import type { Size } from './sizes';

const KINDS: ProductKind[] = ['BASE', 'ACTIVE', 'ACTIVE', 'ACTIVE', 'CARE', 'CLEANING'];
const TEXT_TYPES = {
  product: { name: 'PRODUCT_NAME', description: 'PRODUCT_DESCRIPTION' },
  indicator: { name: 'SKIN_INDICATOR_NAME', description: 'SKIN_INDICATOR_DESCRIPTION' },
} as const;
const DESCRIPTION = 'Łagodzi podrażnienia i wzmacnia barierę skóry. '.repeat(5);

/** From -3 to 8, the same in every run. */
const scoreFor = (productId: number, indicatorId: number) =>
  ((Math.imul(productId * 131 + indicatorId, 2654435761) >>> 8) % 12) - 3;

/** Adds the texts of the entries that are missing, and resolves with their ids. */
async function addTexts(tx: Tx, table: EntryTable, upTo: number): Promise<number[]> {
  const held = await tx.selectFrom(`${table}s`).select('id').execute();
  const ids = Array.from({ length: upTo - held.length }, (_, index) => held.length + index + 1);
  const { name, description } = TEXT_TYPES[table];
  const texts = ids.flatMap((id) => [
    { key: entryTextKey(table, id, 'name'), type: name, value: `Sample ${table} ${id}` },
    { key: entryTextKey(table, id, 'description'), type: description, value: DESCRIPTION },
  ]);
  for (const batch of inBatches(texts)) {
    const keys = batch.map(({ key, type }) => ({ key, type }));
    const values = SHIPPED_LOCALES.flatMap((locale) =>
      batch.map(({ key, value }) => ({ key, locale, value, edited: 1 as const })),
    );
    await tx.insertInto('translationKeys').values(keys).execute();
    await tx.insertInto('translations').values(values).execute();
  }
  return ids;
}

/**
 * Grows the starter catalogue. Each new product is on offer, is described in four languages, and
 * has a score for nearly every indicator.
 */
export async function growCatalogue(tx: Tx, size: Size) {
  for (const id of await addTexts(tx, 'indicator', size.indicators)) {
    const category = INDICATOR_CATEGORIES[id % INDICATOR_CATEGORIES.length];
    await tx.insertInto('indicators').values({ category, enabled: 1 }).execute();
  }
  for (const productId of await addTexts(tx, 'product', size.products)) {
    const kind = KINDS[productId % KINDS.length];
    const scores = Array.from({ length: size.indicators }, (_, index) => ({
      productId,
      indicatorId: index + 1,
      score: scoreFor(productId, index + 1),
    })).filter(({ score }) => score !== 0);
    await tx.insertInto('products').values({ kind, enabled: 1 }).execute();
    await tx.insertInto('offers').values({ regionId: 1, productId }).execute();
    await tx.insertInto('scores').values(scores).execute();
  }
  await bumpCatalogueVersion(tx, new Date());
  await bumpTextsVersion(tx, new Date());
}
