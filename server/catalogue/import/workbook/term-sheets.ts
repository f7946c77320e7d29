import { TERM_TABLES, type TermTable } from '@/core/contract/public-texts';
import { hasFallback } from '@/core/contract/safety';
import { MAX_SAFETY_ENTRIES, type SafetyData } from '@/core/domain/catalogue/safety-data';
import type { LocaleKey } from '@/core/domain/locale';
import type { CellValue, Grid, Sheet } from '@/core/spreadsheet/grid';
import { mapPaced } from '@server/platform/pace';
import { termIdsOf, type TermRecord } from '../../safety/terms';
import { readCrossCells, requireProductCount } from '../cross-cells';
import { PRODUCT_HEADING } from '../names';
import { editSafety, type Planning } from '../plan';
import { isProductHeading } from '../plan-scores';
import type { Resolve } from '../references';
import { labelled } from '../score-table';
import { nameIn, type Snapshot } from '../snapshot';
import { readTable } from '../table';
import { YES_OR_NO, yesOrNo } from '../words';
import { asOneOf, asPercent, orNone, type Parse } from './column';
import { cautionColumns, substanceColumns } from './columns';
import type { EntrySheet } from './entry-sheet';

const blank: TermRecord = { id: 0, version: 0, enabled: true, names: {} };
const limit = { rows: MAX_SAFETY_ENTRIES, fault: 'ERROR_TOO_MANY' } as const;

export const TERM_SHEETS: Record<TermTable, EntrySheet<TermRecord>> = {
  caution: { name: 'Cautions', columnsIn: cautionColumns, blank, limit, isRestored: true },
  substance: { name: 'Substances', columnsIn: substanceColumns, blank, limit, isRestored: true },
};

/** A sheet with a product in each row, and a caution or a substance in each column. */
interface CrossSheet {
  name: string;
  show: (safety: SafetyData, termId: number) => CellValue;
  /** Null takes the term off the product. */
  parse: Parse<number | boolean | null>;
  set: (safety: SafetyData, termId: number, value: number | boolean | null) => Partial<SafetyData>;
}

export const CROSS_SHEETS: Record<TermTable, CrossSheet> = {
  caution: {
    name: 'Product cautions',
    show: ({ cautionIds }, id) => yesOrNo(cautionIds.includes(id)),
    parse: asOneOf(YES_OR_NO),
    set: ({ cautionIds }, id, applies) => ({
      cautionIds: [...cautionIds.filter((other) => other !== id), ...(applies ? [id] : [])],
    }),
  },
  substance: {
    name: 'Strengths',
    show: ({ strengths }, id) => strengths.find((row) => row.substanceId === id)?.percent || null,
    parse: orNone(asPercent),
    set: ({ strengths }, substanceId, percent) => ({
      strengths: [
        ...strengths.filter((row) => row.substanceId !== substanceId),
        ...(typeof percent === 'number' && percent > 0 ? [{ substanceId, percent }] : []),
      ],
    }),
  },
};

export async function crossSheet(
  snapshot: Snapshot,
  { table, locale }: { table: TermTable; locale: LocaleKey },
): Promise<Sheet> {
  const { name, show } = CROSS_SHEETS[table];
  const terms = labelled(snapshot.terms[table], locale);
  const safetyOf = new Map(snapshot.products.map(({ id, safety }) => [id, safety]));
  const rows = await mapPaced(labelled(snapshot.products, locale), ([id, label]) => {
    const safety = safetyOf.get(id);
    return [label, ...terms.map(([termId]) => (safety ? show(safety, termId) : null))];
  });
  return { name, rows: [[PRODUCT_HEADING, ...terms.map(([, label]) => label)], ...rows] };
}

export async function planCrossSheet(
  grid: Grid,
  ids: { table: TermTable; productId: Resolve; termId: Resolve },
  { plan, findings }: Planning,
): Promise<void> {
  const { show, parse, set } = CROSS_SHEETS[ids.table];
  const table = readTable(grid, { isKnown: isProductHeading, findings });
  requireProductCount(table);
  await readCrossCells(table, {
    columns: table.headings.slice(1),
    columnId: ids.termId,
    productId: ids.productId,
    parse(text) {
      const parsed = parse(text);
      return 'value' in parsed ? parsed.value : undefined;
    },
    reject(text, place) {
      const parsed = parse(text);
      if ('fault' in parsed) findings.add(parsed.fault, place);
    },
    take: (productId, termId, value) =>
      editSafety(plan, productId, (safety) => {
        const edited = { ...safety, ...set(safety, termId, value) };
        return show(edited, termId) === show(safety, termId) ? safety : edited;
      }),
    findings,
  });
}

/** The rules that hold only once every sheet is read. */
export function checkSafetyPlan({ plan, findings, locale }: Planning): void {
  const products = [...plan.products.values()].map(({ record }) => record);
  for (const table of TERM_TABLES) {
    const place = { sheet: TERM_SHEETS[table].name };
    const used = new Set(products.flatMap(({ safety }) => termIdsOf(table, safety)));
    for (const { record } of plan.terms[table].values()) {
      if (record.enabled || !used.has(record.id)) continue;
      findings.fail('IMPORT_TERM_IN_USE', place, nameIn(record, locale));
    }
    if (plan.terms[table].size > limit.rows) findings.fail(limit.fault, place, limit.rows);
  }
  for (const { record: product, place: row } of plan.products.values()) {
    const [place, name] = [{ sheet: row?.sheet }, nameIn(product, locale)];
    if (!hasFallback(product.precautions))
      findings.fail('IMPORT_PRECAUTIONS_FALLBACK', place, name);
    if (product.safety.conflictIds.length > limit.rows) {
      findings.fail('IMPORT_TOO_MANY_CONFLICTS', place, name);
    }
  }
}
