import * as v from 'valibot';
import { JarSizeSchema, type JarSize, type ProductKind } from '@/domain/catalogue';
import type { Db, Tx } from '../db/tables';
import { entryReader, writeEntries, type EntryDraft, type EntryRecord } from './entries';

interface ProductFields {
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
  return rows.map((row) => ({
    ...toEntry(row),
    kind: row.kind,
    jarSizes: v.parse(JarSizesSchema, JSON.parse(row.jarSizes)),
  }));
}

export function writeProducts(tx: Tx, drafts: readonly ProductDraft[]): Promise<number[]> {
  return writeEntries(tx, {
    table: 'product',
    drafts,
    ownColumns: ({ kind, jarSizes }) => ({
      kind,
      jarSizes: JSON.stringify(kind === 'BASE' ? jarSizes : []),
    }),
  });
}
