import { entryTextKey, type TermTable } from '@/core/contract/public-texts';
import type { Product } from '@/core/domain/catalogue/catalogue';
import type { Caution, Substance } from '@/core/domain/catalogue/safety-data';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import type { Db, Row } from '@server/platform/db/tables';
import { safetyReader } from './product-data';
import { readTerms, type TermRecord } from './terms';

interface SafetyDelivery {
  cautions: Caution[];
  substances: Substance[];
  dataOf: (row: Row<'products'>) => Pick<Product, 'safety' | 'usage'>;
}

const toTerm = (table: TermTable, { id, enabled }: TermRecord): Caution => ({
  id,
  nameKey: entryTextKey(table, id, 'name'),
  retired: !enabled,
});

/** The safety and usage data as devices get them: with keys in place of texts. */
export async function readSafetyDelivery(db: Db): Promise<SafetyDelivery> {
  const read = await safetyReader(db);
  return {
    cautions: (await readTerms(db, 'caution')).map((term) => ({
      ...toTerm('caution', term),
      passes: term.passes,
    })),
    substances: (await readTerms(db, 'substance')).map((term) => ({
      ...toTerm('substance', term),
      limitPercent: term.limitPercent ?? 0,
    })),
    dataOf(row) {
      const { safety, usage, precautions } = read(row);
      const key = entryTextKey('product', row.id, 'precautions');
      return {
        safety,
        usage: { ...usage, precautionsKey: precautions[FINAL_FALLBACK] ? key : null },
      };
    },
  };
}
