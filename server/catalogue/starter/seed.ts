import { entryTextKey, type EntryTable } from '@/core/contract/public-texts';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import { inBatches } from '@server/platform/db/sql';
import type { Row, Tx } from '@server/platform/db/tables';
import { TEXT_TYPES } from '../entries/entry-texts';
import { readStarter, type Starter, type StarterEntry } from './entries';
import { idsBySlug, type IdOf } from './ids';
import { seedSafetyData } from './seed-safety';

const STARTER_REGION = 'Europe';
const PARTS = ['name', 'description'] as const;

function sharedColumns({
  slug,
  texts,
}: StarterEntry): Pick<Row<'products'>, 'enabled' | 'origin' | 'starterSlug' | 'searchLinks'> {
  const links = Object.entries(texts).map(([locale, { searchLink }]) => [locale, searchLink]);
  const searchLinks = JSON.stringify(Object.fromEntries(links));
  return { enabled: 1, origin: 'STARTER', starterSlug: slug, searchLinks };
}

async function insertIndicators(tx: Tx, { indicators }: Starter): Promise<IdOf> {
  const rows = indicators.map((entry) => ({ ...sharedColumns(entry), category: entry.category }));
  return idsBySlug(
    await tx.insertInto('indicators').values(rows).returning(['id', 'starterSlug']).execute(),
  );
}

async function insertProducts(tx: Tx, { products }: Starter): Promise<IdOf> {
  const rows = products.map((entry) => ({
    ...sharedColumns(entry),
    kind: entry.kind,
    jarSizes: JSON.stringify(entry.jarSizes),
  }));
  return idsBySlug(
    await tx.insertInto('products').values(rows).returning(['id', 'starterSlug']).execute(),
  );
}

async function insertTexts(
  tx: Tx,
  { table, entries, idOf }: { table: EntryTable; entries: StarterEntry[]; idOf: IdOf },
): Promise<void> {
  const keys = entries.flatMap(({ slug, texts }) =>
    PARTS.map((part) => ({ key: entryTextKey(table, idOf(slug), part), part, texts })),
  );
  await tx
    .insertInto('translationKeys')
    .values(keys.map(({ key, part }) => ({ key, type: TEXT_TYPES[table][part] })))
    .execute();
  const values = keys.flatMap(({ key, part, texts }) =>
    Object.entries(texts).map(([locale, text]) => ({ key, locale, value: text[part] })),
  );
  await tx
    .insertInto('translations')
    .values(values.map((text) => ({ ...text, edited: 0 })))
    .execute();
}

async function offerInNewRegion(tx: Tx, productIds: number[]): Promise<void> {
  const region = await tx
    .insertInto('regions')
    .values({ name: STARTER_REGION, defaultLocale: FINAL_FALLBACK, enabled: 1 })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tx
    .insertInto('offers')
    .values(productIds.map((productId) => ({ regionId: region.id, productId })))
    .execute();
}

/** Fills a new database with the starter catalogue, and one region that offers all of it. */
export async function seedStarterCatalogue(tx: Tx): Promise<void> {
  const starter = readStarter();
  const indicatorId = await insertIndicators(tx, starter);
  const productId = await insertProducts(tx, starter);
  await insertTexts(tx, { table: 'indicator', entries: starter.indicators, idOf: indicatorId });
  await insertTexts(tx, { table: 'product', entries: starter.products, idOf: productId });
  await seedSafetyData(tx, productId);

  const scores = starter.products.flatMap((product) =>
    Object.entries(product.scores).map(([slug, score]) => ({
      productId: productId(product.slug),
      indicatorId: indicatorId(slug),
      score,
    })),
  );
  for (const batch of inBatches(scores)) await tx.insertInto('scores').values(batch).execute();
  await offerInNewRegion(
    tx,
    starter.products.map(({ slug }) => productId(slug)),
  );
}
