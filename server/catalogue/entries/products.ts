import * as v from 'valibot';
import { JarSizeSchema, type JarSize, type ProductKind } from '@/core/domain/catalogue/catalogue';
import type { Db, Tx } from '@server/platform/db/tables';
import { mapPaced } from '@server/platform/pace';
import {
  safetyColumns,
  safetyReader,
  writePrecautions,
  type ProductSafety,
} from '../safety/product-data';
import { entryReader, writeEntries, type EntryDraft, type EntryRecord } from './entries';
import { sellingReader, type SellingData } from './selling-data';

interface ProductFields extends ProductSafety, SellingData {
  kind: ProductKind;
  /** Only a base has any. */
  jarSizes: JarSize[];
}
export type ProductDraft = EntryDraft & ProductFields;
export type ProductRecord = EntryRecord & ProductFields;

const JarSizesSchema = v.array(JarSizeSchema);

/** Every product by id, or the one with the given id. */
export async function readProducts(db: Db, id?: number): Promise<ProductRecord[]> {
  const all = db.selectFrom('products').selectAll().orderBy('id');
  const rows = await (id === undefined ? all : all.where('id', '=', id)).execute();
  const toEntry = await entryReader(db, { table: 'product', id });
  const safetyOf = await safetyReader(db, id);
  const sellingOf = await sellingReader(db);
  return mapPaced(rows, (row) => ({
    ...toEntry(row),
    ...safetyOf(row),
    ...sellingOf(row),
    kind: row.kind,
    jarSizes: v.parse(JarSizesSchema, JSON.parse(row.jarSizes)),
  }));
}

/** Conflicts may name products that have no id yet, so `replaceConflicts` writes them afterwards. */
export async function writeProducts(tx: Tx, drafts: readonly ProductDraft[]): Promise<number[]> {
  const ids = await writeEntries(tx, {
    table: 'product',
    drafts,
    ownColumns: (draft) => ({
      kind: draft.kind,
      jarSizes: JSON.stringify(draft.kind === 'BASE' ? draft.jarSizes : []),
      ...safetyColumns(draft),
      photo: draft.photo,
      articleNumber: draft.articleNumber,
      suggestedPrices: JSON.stringify(draft.suggestedPrices),
    }),
  });
  await writePrecautions(
    tx,
    drafts.map(({ precautions }, index) => ({ id: ids[index] ?? 0, precautions })),
  );
  return ids;
}
