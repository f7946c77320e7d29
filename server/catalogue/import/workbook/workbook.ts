import { MAX_FILE_INDICATORS, MAX_FILE_PRODUCTS } from '@/core/contract/catalogue-files';
import { TERM_TABLES } from '@/core/contract/public-texts';
import { usualCurrencyOf } from '@/core/domain/catalogue/price-text';
import type { LocaleKey } from '@/core/domain/locale';
import type { Grid, Sheet } from '@/core/spreadsheet/grid';
import type { IndicatorRecord } from '../../entries/indicators';
import type { ProductRecord } from '../../entries/products';
import { refuseFile, type Findings } from '../findings';
import { articleFinder } from '../matching';
import { NEW_INDICATOR, NEW_PRODUCT, type Planning } from '../plan';
import { isProductHeading, planScores } from '../plan-scores';
import { SCORES_SHEET, scoreSheet } from '../score-table';
import { OFFER_LISTS, type Snapshot } from '../snapshot';
import { readTable } from '../table';
import { indicatorColumns, productColumns } from './columns';
import { CONFLICT_SHEET, conflictSheet, planConflictSheet } from './conflict-sheet';
import { planEntrySheet, writeEntrySheet, type Choices, type EntrySheet } from './entry-sheet';
import { headingKey } from './fill-record';
import { JAR_SHEET, jarSheet, planJarSheet } from './jar-sheet';
import { OFFER_SHEETS, offerSheet, planOfferSheet } from './offer-sheet';
import { resolverOf } from './resolver';
import { sellingColumns } from './selling-columns';
import { CROSS_SHEETS, crossSheet, planCrossSheet, TERM_SHEETS } from './term-sheets';

const PRODUCT_SHEET = 'Products';

const productSheet = (snapshot: Snapshot, currency: string): EntrySheet<ProductRecord> => ({
  name: PRODUCT_SHEET,
  columnsIn: (locales) => productColumns(locales, sellingColumns(snapshot, currency)),
  blank: NEW_PRODUCT,
  limit: { rows: MAX_FILE_PRODUCTS, fault: 'IMPORT_TOO_MANY_PRODUCTS' },
});

const INDICATORS: EntrySheet<IndicatorRecord> = {
  name: 'Indicators',
  columnsIn: indicatorColumns,
  blank: NEW_INDICATOR,
  limit: { rows: MAX_FILE_INDICATORS, fault: 'IMPORT_TOO_MANY_INDICATORS' },
};

const UNKNOWN_TERM = {
  caution: 'IMPORT_UNKNOWN_CAUTION',
  substance: 'IMPORT_UNKNOWN_SUBSTANCE',
} as const;

const SHEET_NAMES = [
  PRODUCT_SHEET,
  INDICATORS.name,
  JAR_SHEET,
  SCORES_SHEET,
  ...Object.values(OFFER_SHEETS),
  ...TERM_TABLES.flatMap((table) => [TERM_SHEETS[table].name, CROSS_SHEETS[table].name]),
  CONFLICT_SHEET,
];

export async function workbookSheets(snapshot: Snapshot, locale: LocaleKey): Promise<Sheet[]> {
  const languages = { locales: snapshot.locales, locale };
  return [
    await writeEntrySheet(
      productSheet(snapshot, usualCurrencyOf(locale)),
      snapshot.products,
      languages,
    ),
    await writeEntrySheet(INDICATORS, snapshot.indicators, languages),
    jarSheet(snapshot, locale),
    await scoreSheet(snapshot, locale),
    await offerSheet(snapshot, { list: 'available', locale }),
    await offerSheet(snapshot, { list: 'disallowed', locale }),
    await writeEntrySheet(TERM_SHEETS.caution, snapshot.terms.caution, languages),
    await crossSheet(snapshot, { table: 'caution', locale }),
    await writeEntrySheet(TERM_SHEETS.substance, snapshot.terms.substance, languages),
    await crossSheet(snapshot, { table: 'substance', locale }),
    conflictSheet(snapshot, locale),
  ];
}

/** The filled sheets by their proper names. */
function recogniseSheets(grids: readonly Grid[], findings: Findings): Map<string, Grid> {
  const sheets = new Map<string, Grid>();
  for (const grid of grids.filter(({ rows }) => rows.length > 0)) {
    const name = SHEET_NAMES.find((known) => headingKey(known) === headingKey(grid.name ?? ''));
    if (name && !sheets.has(name)) sheets.set(name, grid);
    else findings.note('IMPORT_NOTE_SHEET', { sheet: grid.name });
  }
  if (sheets.size === 0) refuseFile('IMPORT_NO_KNOWN_SHEET', {}, SHEET_NAMES.join(', '));
  return sheets;
}

/** Any sheet may be left out. */
export async function planWorkbook(
  grids: readonly Grid[],
  choices: Choices,
  planning: Planning,
): Promise<void> {
  const { plan, findings } = planning;
  const sheets = recogniseSheets(grids, findings);
  const ifPresent = async (name: string, read: (grid: Grid) => Promise<void>): Promise<void> => {
    const grid = sheets.get(name);
    if (grid) await read(grid);
  };

  await ifPresent(PRODUCT_SHEET, (grid) =>
    planEntrySheet(
      grid,
      {
        sheet: productSheet(planning.snapshot, usualCurrencyOf(planning.locale)),
        entries: plan.products,
        ...choices,
        byArticle: articleFinder(plan),
      },
      planning,
    ),
  );
  await ifPresent(INDICATORS.name, (grid) =>
    planEntrySheet(
      grid,
      { sheet: INDICATORS, entries: plan.indicators, trust: choices.trust },
      planning,
    ),
  );

  const entrySheets = [
    PRODUCT_SHEET,
    INDICATORS.name,
    ...TERM_TABLES.map((table) => TERM_SHEETS[table].name),
  ];
  const later = {
    ...planning,
    grids: [...sheets].flatMap(([name, grid]) => (entrySheets.includes(name) ? [] : grid)),
  };
  const productId = await resolverOf(plan.products, 'IMPORT_UNKNOWN_PRODUCT', later);
  const indicatorId = await resolverOf(plan.indicators, 'IMPORT_UNKNOWN_INDICATOR', later);
  await ifPresent(JAR_SHEET, (grid) => planJarSheet(grid, productId, planning));
  await ifPresent(SCORES_SHEET, (grid) => {
    const table = readTable(grid, { isKnown: isProductHeading, findings });
    return planScores(table, { productId, indicatorId }, planning);
  });
  for (const list of OFFER_LISTS) {
    await ifPresent(OFFER_SHEETS[list], (grid) =>
      planOfferSheet(grid, { list, productId }, planning),
    );
  }

  for (const table of TERM_TABLES) {
    const [sheet, entries] = [TERM_SHEETS[table], plan.terms[table]];
    await ifPresent(sheet.name, (grid) =>
      planEntrySheet(grid, { sheet, entries, trust: choices.trust }, planning),
    );
    const termId = await resolverOf(entries, UNKNOWN_TERM[table], later);
    await ifPresent(CROSS_SHEETS[table].name, (grid) =>
      planCrossSheet(grid, { table, productId, termId }, planning),
    );
  }
  await ifPresent(CONFLICT_SHEET, (grid) => planConflictSheet(grid, productId, planning));
}
