import { categoryAndUsageOf, kindOf } from '@/core/contract/product-kind';
import {
  getProduct,
  getProductIds,
  getProductPage,
  getProducts,
  saveProduct,
  type AdminProduct,
  type PostedProduct,
} from '@/core/contract/products';
import type { Db, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { readRegionsByProduct } from '../offer/offer';
import { replaceConflicts } from '../safety/conflicts';
import { toSafetyDraft } from '../safety/posted-data';
import { createOrCorrect } from './create-or-correct';
import { readEntryIds } from './entries';
import { readProducts, writeProducts } from './products';
import { readScoreMaps, replaceScores } from './scores';
import { toSellingDraft } from './selling-data';
import { pageOf, summariseProducts } from './summaries';
import { auditNameOf, entryPresenter, storedFor, toEntryDraft } from './wire';

const table = 'product';

async function presentProducts(db: Db, id?: number): Promise<AdminProduct[]> {
  const present = await entryPresenter(db, { table, id });
  const scoresOf = await readScoreMaps(db, { table, id });
  const offeredIn = await readRegionsByProduct(db, 'offers', id);
  const bannedIn = await readRegionsByProduct(db, 'bans', id);
  return (await readProducts(db, id)).map((product) => ({
    ...present(product),
    ...categoryAndUsageOf(product.kind),
    baseProductSuggestions: product.jarSizes,
    productToIndicatorEvaluation: scoresOf(product.id),
    safety: product.safety,
    usage: product.usage,
    precautions: product.precautions,
    photo: product.photo,
    articleNumber: product.articleNumber,
    suggestedPrices: product.suggestedPrices,
    availableRegions: offeredIn(product.id),
    disallowedRegions: bannedIn(product.id),
    // An administrator has no region, so every enabled product is offered.
    isInOffer: product.enabled,
  }));
}

const presentProduct = async (db: Db, id: number): Promise<AdminProduct> =>
  (await presentProducts(db, id))[0] ?? refuse('NOT_FOUND');

async function storeProduct(tx: Tx, posted: PostedProduct): Promise<AdminProduct> {
  const stored = await storedFor(posted, (id) => readProducts(tx, id));
  const safetyDraft = await toSafetyDraft(tx, posted, stored);
  const [id = 0] = await writeProducts(tx, [
    {
      ...(await toEntryDraft(tx, posted, { table, stored })),
      ...safetyDraft,
      ...(await toSellingDraft(tx, posted, stored)),
      kind: kindOf(posted),
      jarSizes: posted.baseProductSuggestions ?? stored?.jarSizes ?? [],
    },
  ]);
  await replaceConflicts(tx, id, safetyDraft.safety.conflictIds);
  const scores = posted.productToIndicatorEvaluation;
  if (scores) await replaceScores(tx, { table, id, scores });
  return presentProduct(tx, id);
}

export const productRoutes = [
  route(getProducts, ({ services }) => services.snapshot((db) => presentProducts(db))),

  route(getProductIds, ({ services }) => readEntryIds(services.db, table)),

  route(getProductPage, async ({ services, query }) =>
    pageOf(await services.snapshot((db) => summariseProducts(db, query)), query),
  ),

  route(getProduct, ({ services, query }) =>
    services.snapshot((db) => presentProduct(db, query.id)),
  ),

  route(saveProduct, ({ services, caller, header, body }) =>
    services.write<AdminProduct>(
      { username: caller.email, type: 'SAVE_PRODUCT', message: auditNameOf },
      async (tx) => {
        const saved = await createOrCorrect(tx, { table, header, body }, (posted) =>
          storeProduct(tx, posted),
        );
        await bumpCatalogueVersion(tx, services.now());
        await bumpTextsVersion(tx, services.now());
        return saved;
      },
    ),
  ),
];
