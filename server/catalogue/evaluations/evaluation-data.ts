import type { EvaluationData } from '@/core/contract/evaluations';
import { categoryAndUsageOf } from '@/core/contract/product-kind';
import { entryTextKey, type EntryTable } from '@/core/contract/public-texts';
import type { JarSize } from '@/core/domain/catalogue/catalogue';
import { priceIn, type SuggestedPrices } from '@/core/domain/catalogue/suggested-price';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Row } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';
import { readSafetyDelivery } from '../safety/delivery';
import { readSynonyms } from '../safety/synonyms';
import { readRecallsInForce } from './recalls';

type WireProduct = EvaluationData['products'][number];
type WireIndicator = EvaluationData['skinIndicators'][number];
type ScoreMap = EvaluationData['productToIndicatorEvaluation'];

const PRODUCTS_PER_READ = 50;

function toEntry(
  table: EntryTable,
  { id, searchLinks }: Row<'products' | 'indicators'>,
): Omit<WireIndicator, 'category' | 'skinIndicatorCategory'> {
  return {
    id,
    namePlaceholder: entryTextKey(table, id, 'name'),
    descriptionPlaceholder: entryTextKey(table, id, 'description'),
    searchLinks: JSON.parse(searchLinks) as Record<string, string>,
  };
}

const toIndicator = (row: Row<'indicators'>): WireIndicator => ({
  ...toEntry('indicator', row),
  category: row.category,
  skinIndicatorCategory: row.category,
});

async function listedIn(
  db: Db,
  list: 'offers' | 'bans',
  regionIds: number[],
): Promise<Set<number>> {
  if (regionIds.length === 0) return new Set();
  const query = db.selectFrom(list).select('productId').where('regionId', 'in', regionIds);
  return new Set((await query.execute()).map(({ productId }) => productId));
}

async function readScoreMaps(
  db: Db,
  inUse: { products: { id: number }[]; indicators: { id: number }[] },
): Promise<Pick<EvaluationData, `${'productToIndicator' | 'indicatorToProduct'}Evaluation`>> {
  const byProduct: ScoreMap = Object.fromEntries(inUse.products.map(({ id }) => [id, {}]));
  const byIndicator: ScoreMap = Object.fromEntries(inUse.indicators.map(({ id }) => [id, {}]));
  // In slices, since all rows of a large catalogue at once would double the server's memory.
  for await (const products of paced(inBatches(inUse.products, PRODUCTS_PER_READ))) {
    const ids = products.map(({ id }) => id);
    const query = db.selectFrom('scores').selectAll().where('productId', 'in', ids);
    for (const { productId, indicatorId, score } of await query.where('score', '!=', 0).execute()) {
      const ofProduct = byProduct[productId];
      const ofIndicator = byIndicator[indicatorId];
      if (!ofProduct || !ofIndicator) continue;
      ofProduct[indicatorId] = score;
      ofIndicator[productId] = score;
    }
  }
  return { productToIndicatorEvaluation: byProduct, indicatorToProductEvaluation: byIndicator };
}

/** The catalogue for a user of these regions. With no region, every product is offered. */
export async function readEvaluationData(db: Db, regionIds: number[]): Promise<EvaluationData> {
  const allProducts = await db.selectFrom('products').selectAll().orderBy('id').execute();
  const allIndicators = await db.selectFrom('indicators').selectAll().orderBy('id').execute();
  const offered = await listedIn(db, 'offers', regionIds);
  const banned = await listedIn(db, 'bans', regionIds);
  const { cautions, substances, dataOf } = await readSafetyDelivery(db);

  const toProduct = (row: Row<'products'>, isInOffer: boolean): WireProduct => ({
    ...toEntry('product', row),
    ...categoryAndUsageOf(row.kind),
    ...dataOf(row),
    isInOffer,
    photo: row.photo || undefined,
    articleNumber: row.articleNumber || undefined,
    suggestedPrice: priceIn(JSON.parse(row.suggestedPrices) as SuggestedPrices, regionIds),
    baseProductSuggestions: JSON.parse(row.jarSizes) as JarSize[],
  });
  const isInUse = ({ id, enabled }: Row<'products'>): boolean => enabled === 1 && !banned.has(id);
  const products = allProducts.filter(isInUse);
  const indicators = allIndicators.filter((row) => row.enabled);
  return {
    products: products.map((row) => toProduct(row, regionIds.length === 0 || offered.has(row.id))),
    skinIndicators: indicators.map(toIndicator),
    ...(await readScoreMaps(db, { products, indicators })),
    retired: {
      products: allProducts.filter((row) => !isInUse(row)).map((row) => toProduct(row, false)),
      skinIndicators: allIndicators.filter((row) => !row.enabled).map(toIndicator),
    },
    cautions,
    substances,
    synonyms: (await readSynonyms(db)).map(({ names }) => names),
    recalls: await readRecallsInForce(db),
    illustrative: products.some(({ origin }) => origin === 'STARTER'),
  };
}
