import { entryTextKey, type EntryTable } from '@/contract/public-texts';
import { INDICATOR_CATEGORIES, type ProductKind } from '@/domain/catalogue';
import { inBatches } from '../../server/db/sql';
import type { Tx } from '../../server/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '../../server/db/versions';

const KINDS: ProductKind[] = ['BASE', 'ACTIVE', 'ACTIVE', 'ACTIVE', 'CARE', 'CLEANING'];
const NAME_TYPES = { product: 'PRODUCT_NAME', indicator: 'SKIN_INDICATOR_NAME' } as const;

/** From -3 to 8, the same in every run. */
const scoreFor = (productId: number, indicatorId: number) =>
  ((Math.imul(productId * 131 + indicatorId, 2654435761) >>> 8) % 12) - 3;

async function addNamed(tx: Tx, table: EntryTable, upTo: number): Promise<number[]> {
  const held = await tx.selectFrom(`${table}s`).select('id').execute();
  const ids = Array.from({ length: upTo - held.length }, (_, index) => held.length + index + 1);
  for (const id of ids) {
    const key = entryTextKey(table, id, 'name');
    await tx.insertInto('translationKeys').values({ key, type: NAME_TYPES[table] }).execute();
    const text = { key, locale: 'en_GB', value: `Sample ${table} ${id}`, edited: 1 } as const;
    await tx.insertInto('translations').values(text).execute();
  }
  return ids;
}

/** Grows the starter catalogue. Each new product has a score for every indicator. */
export async function growCatalogue(tx: Tx, size: { products: number; indicators: number }) {
  for (const id of await addNamed(tx, 'indicator', size.indicators)) {
    const category = INDICATOR_CATEGORIES[id % INDICATOR_CATEGORIES.length];
    await tx.insertInto('indicators').values({ id, category, enabled: 1 }).execute();
  }
  for (const id of await addNamed(tx, 'product', size.products)) {
    await tx
      .insertInto('products')
      .values({ id, kind: KINDS[id % KINDS.length], enabled: 1 })
      .execute();
    const scores = Array.from({ length: size.indicators }, (_, index) => ({
      productId: id,
      indicatorId: index + 1,
      score: scoreFor(id, index + 1),
    })).filter(({ score }) => score !== 0);
    for (const batch of inBatches(scores)) await tx.insertInto('scores').values(batch).execute();
  }
  await bumpCatalogueVersion(tx, new Date());
  await bumpTextsVersion(tx, new Date());
}
