import { MAX_LISTED, type ImportChange, type ImportReport } from '@/core/contract/catalogue-files';
import { TERM_TABLES, type EntryTable, type TermTable } from '@/core/contract/public-texts';
import { usualCurrencyOf } from '@/core/domain/catalogue/price-text';
import type { LocaleKey } from '@/core/domain/locale';
import type { NamedRecord } from '../entries/entries';
import type { ProductRecord } from '../entries/products';
import { fingerprintOf } from './fingerprint';
import { KIND_HEADING } from './names';
import {
  isEdited,
  NEW_INDICATOR,
  NEW_PRODUCT,
  type Plan,
  type PlannedEntries,
  type Planning,
} from './plan';
import { inheritedIn, isName, valuesOf, type Field } from './shown-values';
import { nameIn } from './snapshot';
import { indicatorColumns, JAR_COLUMNS, productColumns } from './workbook/columns';
import { CONFLICT_SHEET } from './workbook/conflict-sheet';
import { JAR_SHEET } from './workbook/jar-sheet';
import { sellingColumns } from './workbook/selling-columns';
import { CROSS_SHEETS, TERM_SHEETS } from './workbook/term-sheets';

const JAR_SIZES: Field<ProductRecord> = {
  heading: JAR_SHEET,
  show: ({ jarSizes }) =>
    jarSizes.map((jar) => JAR_COLUMNS.map(({ show }) => show(jar)).join(' / ')).join('; '),
};

/** A product's cells in the sheets of cautions and strengths, and its conflicts. */
function safetyFields(plan: Plan, locale: LocaleKey): Field<ProductRecord>[] {
  const cells = TERM_TABLES.flatMap((table) =>
    [...plan.terms[table].values()].map(({ record }): Field<ProductRecord> => ({
      heading: `${CROSS_SHEETS[table].name}: ${nameIn(record, locale)}`,
      show: ({ safety }) => CROSS_SHEETS[table].show(safety, record.id),
    })),
  );
  const conflicts = ({ safety }: ProductRecord): string =>
    safety.conflictIds
      .flatMap((id) => plan.products.get(id)?.record ?? [])
      .map((other) => nameIn(other, locale))
      .sort()
      .join('; ');
  return [...cells, { heading: CONFLICT_SHEET, show: conflicts }];
}

function editsOf<Entry extends NamedRecord>(
  entries: PlannedEntries<Entry>,
  {
    table,
    fields,
    locale,
  }: { table: EntryTable | TermTable; fields: Field<Entry>[]; locale: LocaleKey },
): ImportChange[] {
  return [...entries.values()].filter(isEdited).flatMap(({ record, stored = record }) =>
    fields.flatMap(({ heading, show }) => {
      const [from, to] = [String(show(stored) ?? ''), String(show(record) ?? '')];
      const name = nameIn(stored, locale);
      return from === to ? [] : { type: 'edited', table, name, column: heading, from, to };
    }),
  );
}

const newIn = <Entry extends NamedRecord>(entries: PlannedEntries<Entry>): Entry[] =>
  [...entries.values()].flatMap(({ record, stored }) => (stored ? [] : record));

export function reportOf(planning: Planning): ImportReport {
  const { plan, snapshot, findings, locale } = planning;
  const nameOf = (planned: { record: NamedRecord } | undefined): string =>
    planned ? nameIn(planned.record, locale) : '';
  const listed = <Item>(items: readonly Item[]): Item[] => items.slice(0, MAX_LISTED);

  const { locales } = snapshot;
  const productFields = [
    ...productColumns(locales, sellingColumns(snapshot, usualCurrencyOf(locale))),
    JAR_SIZES,
    ...safetyFields(plan, locale),
  ];
  const indicatorFields = indicatorColumns(locales);
  const created = <Entry extends NamedRecord>(
    entries: PlannedEntries<Entry>,
    {
      table,
      fields,
      blank,
    }: { table: EntryTable | TermTable; fields: Field<Entry>[]; blank: Entry },
  ): ImportChange[] =>
    listed(newIn(entries)).map((record) => {
      const name = nameOf({ record });
      const values = valuesOf(record, fields, blank).filter(
        ({ column, value }) => column !== KIND_HEADING && !(isName(column) && value === name),
      );
      const kind = table === 'product' ? plan.products.get(record.id)?.record.kind : undefined;
      return { type: 'created', table, name, kind, ...(values.length > 0 && { values }) };
    });
  const termsOf = (table: TermTable) => ({
    table,
    fields: TERM_SHEETS[table].columnsIn(locales),
    blank: TERM_SHEETS[table].blank,
    locale,
  });
  const edits = [
    ...editsOf(plan.products, { table: 'product', fields: productFields, locale }),
    ...editsOf(plan.indicators, { table: 'indicator', fields: indicatorFields, locale }),
    ...TERM_TABLES.flatMap((table) => editsOf(plan.terms[table], termsOf(table))),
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
    createdProducts: newIn(plan.products).length,
    createdIndicators: newIn(plan.indicators).length,
    createdTerms: TERM_TABLES.flatMap((table) => newIn(plan.terms[table])).length,
    changedScores: plan.scores.length,
    changedFields: edits.length,
    changedOffers: plan.offers.length,
    changes: [
      ...listed([
        ...TERM_TABLES.flatMap((table) => created(plan.terms[table], termsOf(table))),
        ...created(plan.indicators, {
          table: 'indicator',
          fields: indicatorFields,
          blank: NEW_INDICATOR,
        }),
        ...created(plan.products, { table: 'product', fields: productFields, blank: NEW_PRODUCT }),
      ]),
      ...listed(edits),
      ...scores,
      ...offers,
    ],
    inherited: inheritedIn(planning, productFields),
    notes: findings.notes,
    fingerprint: fingerprintOf(plan),
  };
}
