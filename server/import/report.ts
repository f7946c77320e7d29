import { MAX_LISTED, type ImportChange, type ImportReport } from '@/contract/catalogue-files';
import type { EntryTable } from '@/contract/public-texts';
import type { LocaleKey } from '@/domain/locale';
import type { EntryRecord } from '../catalogue/entries';
import type { ProductRecord } from '../catalogue/products';
import { isEdited, type PlannedEntries, type Planning } from './plan';
import { nameIn } from './snapshot';
import type { Column } from './workbook/column';
import { indicatorColumns, JAR_COLUMNS, productColumns } from './workbook/columns';
import { JAR_SHEET } from './workbook/jar-sheet';

type Field<Entry> = Pick<Column<Entry>, 'heading' | 'show'>;

const JAR_SIZES: Field<ProductRecord> = {
  heading: JAR_SHEET,
  show: ({ jarSizes }) =>
    jarSizes.map((jar) => JAR_COLUMNS.map(({ show }) => show(jar)).join(' / ')).join('; '),
};

function editsOf<Entry extends EntryRecord>(
  entries: PlannedEntries<Entry>,
  { table, fields, locale }: { table: EntryTable; fields: Field<Entry>[]; locale: LocaleKey },
): ImportChange[] {
  return [...entries.values()].filter(isEdited).flatMap(({ record, stored = record }) =>
    fields.flatMap(({ heading, show }) => {
      const [from, to] = [String(show(stored) ?? ''), String(show(record) ?? '')];
      const name = nameIn(stored, locale);
      return from === to ? [] : { type: 'edited', table, name, column: heading, from, to };
    }),
  );
}

const newIn = <Entry extends EntryRecord>(entries: PlannedEntries<Entry>): Entry[] =>
  [...entries.values()].flatMap(({ record, stored }) => (stored ? [] : record));

export function reportOf({ plan, snapshot, findings, locale }: Planning): ImportReport {
  const nameOf = (planned: { record: EntryRecord } | undefined): string =>
    planned ? nameIn(planned.record, locale) : '';
  const listed = <Item>(items: readonly Item[]): Item[] => items.slice(0, MAX_LISTED);

  const indicators = newIn(plan.indicators).map((record): ImportChange => ({
    type: 'created',
    table: 'indicator',
    name: nameOf({ record }),
  }));
  const products = newIn(plan.products).map((record): ImportChange => ({
    type: 'created',
    table: 'product',
    name: nameOf({ record }),
    kind: record.kind,
  }));
  const { locales } = snapshot;
  const edits = [
    ...editsOf(plan.products, {
      table: 'product',
      fields: [...productColumns(locales), JAR_SIZES],
      locale,
    }),
    ...editsOf(plan.indicators, { table: 'indicator', fields: indicatorColumns(locales), locale }),
  ];

  // A score that is overwritten deserves a look before one that is merely set.
  const overwritten = listed(plan.scores.filter(({ from }) => from !== 0));
  const set = listed(plan.scores.filter(({ from }) => from === 0));
  const scores = listed([...overwritten, ...set]).map(
    ({ productId, indicatorId, from, to }): ImportChange => ({
      type: 'score',
      product: nameOf(plan.products.get(productId)),
      indicator: nameOf(plan.indicators.get(indicatorId)),
      from,
      to,
    }),
  );
  const offers = listed(plan.offers).map(({ list, productId, regionId, to }): ImportChange => ({
    type: 'offer',
    list,
    product: nameOf(plan.products.get(productId)),
    region: snapshot.regions.find(({ id }) => id === regionId)?.name ?? '',
    to,
  }));

  return {
    createdProducts: products.length,
    createdIndicators: indicators.length,
    changedScores: plan.scores.length,
    changedFields: edits.length,
    changedOffers: plan.offers.length,
    changes: [...listed([...indicators, ...products]), ...listed(edits), ...scores, ...offers],
    notes: findings.notes,
  };
}
