import * as v from 'valibot';
import { entryTextKey, type TermTable } from '@/contract/public-texts';
import type { Product } from '@/domain/catalogue';
import { SafetyDataSchema, type Caution, type Substance } from '@/domain/safety-data';
import { fromPpm } from '@/domain/share';
import { UsageDataSchema } from '@/domain/usage-data';
import type { Db, Row } from '../db/tables';
import { readConflicts } from './conflicts';

interface SafetyDelivery {
  cautions: Caution[];
  substances: Substance[];
  dataOf: (row: Row<'products'>) => Pick<Product, 'safety' | 'usage'>;
}

const toTerm = (table: TermTable, { id, retired }: Row<'cautions'>): Caution => ({
  id,
  nameKey: entryTextKey(table, id, 'name'),
  retired: retired === 1,
});

async function readPrecautionKeys(db: Db): Promise<Set<string>> {
  const keys = db.selectFrom('translationKeys').select('key');
  const rows = await keys.where('key', 'like', 'product.%.precautions').execute();
  return new Set(rows.map(({ key }) => key));
}

/** The safety and usage data as devices get them. */
export async function readSafetyDelivery(db: Db): Promise<SafetyDelivery> {
  const cautions = await db.selectFrom('cautions').selectAll().orderBy('id').execute();
  const substances = await db.selectFrom('substances').selectAll().orderBy('id').execute();
  const conflictsOf = await readConflicts(db);
  const precautionKeys = await readPrecautionKeys(db);
  return {
    cautions: cautions.map((row) => toTerm('caution', row)),
    substances: substances.map((row) => ({
      ...toTerm('substance', row),
      limitPercent: fromPpm(row.limitPpm),
    })),
    dataOf: ({ id, safety, usage }) => {
      const key = entryTextKey('product', id, 'precautions');
      return {
        safety: { ...v.parse(SafetyDataSchema, JSON.parse(safety)), conflictIds: conflictsOf(id) },
        usage: {
          ...v.parse(UsageDataSchema, JSON.parse(usage)),
          precautionsKey: precautionKeys.has(key) ? key : null,
        },
      };
    },
  };
}
