import type {
  EntryPageQuery,
  EntrySummary,
  IndicatorSummary,
  Naming,
  ProductSummary,
} from '@/core/contract/entries';
import type { EntryTable } from '@/core/contract/public-texts';
import { lookupOrder } from '@/core/domain/locale';
import { createMatcher } from '@/core/domain/search';
import { createFormats } from '@/core/i18n/formats';
import type { Db, Row } from '@server/platform/db/tables';
import { readTextRows, valuesByLocale } from './entry-texts';

type SummaryRow<Kind> = Pick<Row<'products'>, 'id' | 'enabled' | 'origin'> & { kind: Kind };
type Summary<Kind> = Omit<EntrySummary, 'kind'> & { kind: Kind };
/** `search` is matched against the names in every language. */
type Selection = Naming & { search?: string };

// The database cannot sort by a name that falls back across languages, in the reader's alphabet.
async function summarise<Kind>(
  db: Db,
  { table, rows }: { table: EntryTable; rows: SummaryRow<Kind>[] },
  { locale, fallback, search = '' }: Selection,
): Promise<Summary<Kind>[]> {
  const textsOf = await readTextRows(db, { table, part: 'name' });
  const order = lookupOrder(locale, fallback);
  const matches = createMatcher(search);
  const { compare } = createFormats(locale);
  return rows
    .flatMap(({ id, kind, enabled, origin }) => {
      const names = valuesByLocale(textsOf(id));
      if (search !== '' && !Object.values(names).some(matches)) return [];
      const name = order.map((each) => names[each]).find(Boolean) ?? '';
      return [{ id, name, kind, enabled: enabled === 1, starter: origin === 'STARTER' }];
    })
    .sort((one, other) => compare(one.name, other.name) || one.id - other.id);
}

const COLUMNS = ['id', 'enabled', 'origin'] as const;

export async function summariseProducts(db: Db, selection: Selection): Promise<ProductSummary[]> {
  const rows = await db.selectFrom('products').select(COLUMNS).select('kind').execute();
  return summarise(db, { table: 'product', rows }, selection);
}

export async function summariseIndicators(
  db: Db,
  selection: Selection,
): Promise<IndicatorSummary[]> {
  const rows = await db
    .selectFrom('indicators')
    .select(COLUMNS)
    .select('category as kind')
    .execute();
  return summarise(db, { table: 'indicator', rows }, selection);
}

export function pageOf<Entry extends EntrySummary>(
  entries: readonly Entry[],
  { hide, status, pageNo, pageSize }: EntryPageQuery,
): { entries: Entry[]; totalPages: number } {
  const hidden = hide.split(',');
  const shown = entries.filter(
    ({ kind, enabled }) =>
      !hidden.includes(kind) && (status === 'all' || enabled === (status === 'enabled')),
  );
  return {
    entries: shown.slice(pageNo * pageSize, (pageNo + 1) * pageSize),
    totalPages: Math.ceil(shown.length / pageSize),
  };
}
