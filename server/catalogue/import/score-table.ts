import * as v from 'valibot';
import { EntryNameSchema } from '@/core/contract/entries';
import { faultOf } from '@/core/contract/faults';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { REQUIRED_LOCALES, type LocaleKey } from '@/core/domain/locale';
import { holdsScores } from '@/core/spreadsheet/headings';
import type { Grid, Row, Sheet } from '@/core/spreadsheet/grid';
import { mapPaced } from '@server/platform/pace';
import type { EntryRecord, NamedRecord } from '../entries/entries';
import { refuseFile, type Findings, type Place } from './findings';
import { indexNames, labelsOf, nameKey, PRODUCT_HEADING, tidyName } from './names';
import {
  addEntry,
  namedIn,
  NEW_INDICATOR,
  NEW_PRODUCT,
  type PlannedEntries,
  type Planning,
} from './plan';
import { isProductHeading, kindColumnOf, planScores } from './plan-scores';
import { createResolver, type Resolve } from './references';
import { sortedByName, type Snapshot } from './snapshot';
import { cellOf, readTable, type Table } from './table';
import { KINDS } from './words';

export const SCORES_SHEET = 'Scores';

/** The entries in the order of their names, each with what a file calls it. */
export function labelled(entries: readonly NamedRecord[], locale: LocaleKey): [number, string][] {
  return [...labelsOf(sortedByName(entries, locale).map((entry) => namedIn(entry, locale)))];
}

export async function scoreSheet(snapshot: Snapshot, locale: LocaleKey): Promise<Sheet> {
  const indicators = labelled(snapshot.indicators, locale);
  const rows = await mapPaced(labelled(snapshot.products, locale), ([id, label]) => {
    const scores = snapshot.scores.get(id);
    return [label, ...indicators.map(([indicatorId]) => scores?.get(indicatorId) ?? 0)];
  });
  const headings = [PRODUCT_HEADING, ...indicators.map(([, label]) => label)];
  return { name: SCORES_SHEET, rows: [headings, ...rows] };
}

/** The sheet that is named for it, or else the only one with scores. */
function chooseGrid(grids: readonly Grid[], findings: Findings): Grid {
  const filled = grids.filter(({ rows }) => rows.length > 0);
  const named = filled.find(({ name = '' }) => nameKey(name) === nameKey(SCORES_SHEET));
  const scored = named ? [named] : filled.filter(({ rows }) => rows.some(holdsScores));
  if (scored.length > 1) {
    refuseFile('IMPORT_SEVERAL_TABLES', {}, scored.map(({ name }) => name).join(', '));
  }
  const chosen = scored[0] ?? filled[0] ?? refuseFile('IMPORT_NO_HEADINGS');
  for (const { name: sheet } of filled.filter((grid) => grid !== chosen)) {
    findings.note('IMPORT_NOTE_SHEET', { sheet });
  }
  return chosen;
}

export interface ScoreTableOptions {
  create: boolean;
  kind?: ProductKind;
}

/** Finds entries by their names in the file's language, and creates the others if it has a blank. */
function resolverOf<Entry extends EntryRecord>(
  entries: PlannedEntries<Entry>,
  unknown: { blank: Entry } | { fault: 'IMPORT_UNKNOWN_PRODUCT' | 'IMPORT_UNKNOWN_INDICATOR' },
  { locale, findings }: Planning,
): Resolve {
  const index = indexNames([...entries.values()].map(({ record }) => namedIn(record, locale)));
  const creating =
    (blank: Entry): Resolve =>
    (written, place) => {
      const name = tidyName(written);
      const { issues } = v.safeParse(v.pipe(EntryNameSchema, v.nonEmpty()), name);
      if (issues) return findings.add(faultOf(issues[0]), place);
      const names = Object.fromEntries([locale, ...REQUIRED_LOCALES].map((key) => [key, name]));
      const { record } = addEntry(entries, { ...blank, names });
      index.add(namedIn(record, locale));
      return record.id;
    };
  const ifUnknown = 'fault' in unknown ? unknown.fault : creating(unknown.blank);
  return createResolver({ indexes: [index], ifUnknown, findings });
}

/** Also gives a product its kind, in the row that creates it. */
function productResolver(table: Table, options: ScoreTableOptions, planning: Planning) {
  const { plan, findings } = planning;
  const unknown = options.create
    ? { blank: NEW_PRODUCT }
    : { fault: 'IMPORT_UNKNOWN_PRODUCT' as const };
  const resolve = resolverOf(plan.products, unknown, planning);
  const kinds = kindColumnOf(table);

  return (name: string, place: Place, row: Row): number | undefined => {
    const kindPlace = kinds ? table.placeOf(row, kinds) : place;
    const written = cellOf(row, kinds);
    const kind = KINDS.parse(written);
    if (written && !kind) findings.fail('IMPORT_BAD_CHOICE', kindPlace, KINDS.listed);

    const countBefore = plan.products.size;
    const planned = plan.products.get(resolve(name, place) ?? 0);
    if (planned && plan.products.size > countBefore) {
      if (!written && !options.kind) findings.fail('IMPORT_NO_KIND', kindPlace, name);
      planned.record = { ...planned.record, kind: kind ?? options.kind ?? NEW_PRODUCT.kind };
    } else if (kind && planned?.stored && planned.stored.kind !== kind) {
      findings.note('IMPORT_NOTE_KIND', kindPlace, name);
    }
    return planned?.record.id;
  };
}

/** A retired starter entry that gets new scores becomes the brand's own, so it is in use again. */
function revive<Entry extends EntryRecord>(entries: PlannedEntries<Entry>, id: number): void {
  const planned = entries.get(id);
  if (planned?.record.starter && !planned.record.enabled) {
    planned.record = { ...planned.record, enabled: true };
  }
}

export async function planScoreTable(
  grids: readonly Grid[],
  options: ScoreTableOptions,
  planning: Planning,
): Promise<void> {
  const { plan, findings } = planning;
  const table = readTable(chooseGrid(grids, findings), { isKnown: isProductHeading, findings });
  const unknown = options.create
    ? { blank: NEW_INDICATOR }
    : { fault: 'IMPORT_UNKNOWN_INDICATOR' as const };
  const indicatorId = resolverOf(plan.indicators, unknown, planning);
  const productId = productResolver(table, options, planning);
  await planScores(table, { productId, indicatorId }, planning);

  for (const edit of plan.scores) {
    revive(plan.products, edit.productId);
    revive(plan.indicators, edit.indicatorId);
  }
}
