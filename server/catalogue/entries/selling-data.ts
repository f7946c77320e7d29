import type { PostedProduct } from '@/core/contract/products';
import type { SuggestedPrices } from '@/core/domain/catalogue/suggested-price';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';

export interface SellingData {
  /** The hash of its photo, or empty. */
  photo: string;
  articleNumber: string;
  suggestedPrices: SuggestedPrices;
}

export const NOT_FOR_SALE: SellingData = { photo: '', articleNumber: '', suggestedPrices: [] };

/** Two numbers are one whatever their case and spacing. */
export const articleKey = (articleNumber: string): string =>
  articleNumber.replace(/\s/g, '').toLowerCase();

async function readRegionIds(db: Db): Promise<Set<number | null>> {
  const regions = await db.selectFrom('regions').select('id').execute();
  return new Set([null, ...regions.map(({ id }) => id)]);
}

/** The result reads a row, and leaves out the prices of regions that have been deleted. */
export async function sellingReader(db: Db): Promise<(row: Row<'products'>) => SellingData> {
  const regionIds = await readRegionIds(db);
  return ({ photo, articleNumber, suggestedPrices }) => ({
    photo,
    articleNumber,
    suggestedPrices: (JSON.parse(suggestedPrices) as SuggestedPrices).filter(({ regionId }) =>
      regionIds.has(regionId),
    ),
  });
}

/** Lays what a save says over what is stored. An article number belongs to one product. */
export async function toSellingDraft(
  db: Db,
  posted: PostedProduct,
  stored: SellingData = NOT_FOR_SALE,
): Promise<SellingData> {
  const articleNumber = posted.articleNumber ?? stored.articleNumber;
  const numbered = db.selectFrom('products').select(['id', 'articleNumber']);
  const isTaken = (await numbered.where('articleNumber', '!=', '').execute()).some(
    (other) =>
      other.id !== posted.id && articleKey(other.articleNumber) === articleKey(articleNumber),
  );
  if (isTaken) {
    refuse('DUPLICATE', 'ERROR_ARTICLE_NUMBER_TAKEN', {
      field: 'articleNumber',
      param: articleNumber,
    });
  }

  const suggestedPrices = posted.suggestedPrices ?? stored.suggestedPrices;
  const regionIds = await readRegionIds(db);
  if (suggestedPrices.some(({ regionId }) => !regionIds.has(regionId))) {
    refuse('INVALID', 'ERROR_PRICE_REGION', { field: 'suggestedPrices' });
  }

  const photo = posted.photo ?? stored.photo;
  const uploaded = db.selectFrom('productPhotos').select('hash').where('hash', '=', photo);
  if (photo !== '' && !(await uploaded.executeTakeFirst())) {
    refuse('INVALID', 'ERROR_PRODUCT_PHOTO_GONE', { field: 'photo' });
  }
  return { photo, articleNumber, suggestedPrices };
}
