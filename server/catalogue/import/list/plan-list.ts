import * as v from 'valibot';
import type { Columns } from '@/core/contract/column-meanings';
import { EntryNameSchema } from '@/core/contract/entries';
import { faultOf } from '@/core/contract/faults';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { REQUIRED_LOCALES } from '@/core/domain/locale';
import type { Grid, Row } from '@/core/spreadsheet/grid';
import type { EntryRecord } from '../../entries/entries';
import type { ProductRecord } from '../../entries/products';
import { articleKey } from '../../entries/selling-data';
import type { Place } from '../findings';
import { articleFinder, settleNamesake } from '../matching';
import { indexNames, tidyName, withoutId, type NameIndex } from '../names';
import {
  addEntry,
  isEdited,
  namedIn,
  NEW_INDICATOR,
  NEW_PRODUCT,
  type Planned,
  type PlannedEntries,
  type Planning,
} from '../plan';
import { planScores } from '../plan-scores';
import { createResolver, type Resolve } from '../references';
import { nameIn } from '../snapshot';
import { cellOf } from '../table';
import { KINDS } from '../words';
import { clears } from '../workbook/column';
import { fillRecord } from '../workbook/fill-record';
import { detailColumns } from './detail-columns';
import { readList, type ProductList } from './read-list';
import { renamingColumn } from './renaming';

interface ListOptions {
  create: boolean;
  kind?: ProductKind;
  sheet?: string;
  columns?: Columns;
  currency?: string;
  starters: 'keep' | 'replace';
}

/** Finds entries by their names in the file's language. It creates the others, or reports `fault`. */
function namesOf<Entry extends EntryRecord>(
  entries: PlannedEntries<Entry>,
  { blank, fault }: { blank: Entry; fault?: `IMPORT_UNKNOWN_${'PRODUCT' | 'INDICATOR'}` },
  { locale, findings }: Planning,
): { resolve: Resolve; create: Resolve; index: NameIndex } {
  const index = indexNames([...entries.values()].map(({ record }) => namedIn(record, locale)));
  const create: Resolve = (written, place) => {
    const name = tidyName(written);
    const { issues } = v.safeParse(v.pipe(EntryNameSchema, v.nonEmpty()), name);
    if (issues) return findings.add(faultOf(issues[0]), place);
    const names = Object.fromEntries([locale, ...REQUIRED_LOCALES].map((key) => [key, name]));
    const { record } = addEntry(entries, { ...blank, names });
    if (index.all(name).length === 0) index.add(namedIn(record, locale));
    return record.id;
  };
  const resolve = createResolver({ indexes: [index], ifUnknown: fault ?? create, findings });
  return { resolve, create, index };
}

/** Finds a row's product by its article number, or else by its name, and fills in its details. */
function productReader(list: ProductList, options: ListOptions, planning: Planning) {
  const { table, details } = list;
  const { plan, findings, locale } = planning;
  const [names, kinds] = [details.get('name'), details.get('kind')];
  const fault = options.create ? undefined : 'IMPORT_UNKNOWN_PRODUCT';
  const { resolve, create, index } = namesOf(
    plan.products,
    { blank: NEW_PRODUCT, fault },
    planning,
  );
  const byArticle = articleFinder(plan);
  const located = detailColumns(list, options.currency, planning);
  const nameColumn = renamingColumn(locale);
  const renaming = new Map(nameColumn && names ? [[nameColumn, names], ...located] : located);

  function giveKind(
    planned: Planned<ProductRecord> | undefined,
    row: Row,
    { place, usual }: { place: Place; usual?: ProductKind },
  ): void {
    const kindPlace = kinds ? table.placeOf(row, kinds) : place;
    const [written, name] = [cellOf(row, kinds), cellOf(row, table.headings[0])];
    const kind = KINDS.parse(written);
    if (written && !kind) findings.fail('IMPORT_BAD_CHOICE', kindPlace, KINDS.listed);
    if (planned?.stored) {
      if (kind && planned.stored.kind !== kind) findings.note('IMPORT_NOTE_KIND', kindPlace, name);
    } else if (planned) {
      if (!written && !usual) findings.fail('IMPORT_NO_KIND', kindPlace, name);
      planned.record = { ...planned.record, kind: kind ?? usual ?? NEW_PRODUCT.kind };
    }
  }

  function byName(name: string, place: Place): Planned<ProductRecord> | undefined {
    if (!names) return findings.fail('IMPORT_UNKNOWN_ARTICLE', place, name);
    const found = plan.products.get(resolve(name, place) ?? 0);
    return settleNamesake(plan.products, found, { ...options, create: () => create(name, place) });
  }

  /** A product of that name, if each that the name could mean has another article number. */
  function otherArticle(name: string, number: string): ProductRecord | undefined {
    if (number === '' || clears(number) || withoutId(name) !== name) return undefined;
    const all = index.all(name);
    const enabled = all.filter((each) => each.enabled);
    const meant = (enabled.length > 0 ? enabled : all).flatMap(
      ({ id }) => plan.products.get(plan.products.get(id)?.replacedBy ?? id)?.record ?? [],
    );
    const differs = ({ articleNumber }: ProductRecord): boolean =>
      articleNumber !== '' && articleKey(articleNumber) !== articleKey(number);
    return meant.every(differs) ? meant[0] : undefined;
  }

  return (name: string, place: Place, row: Row): number | undefined => {
    const number = cellOf(row, details.get('articleNumber'));
    const numbered = plan.products.get(byArticle(number) ?? 0);
    const other = numbered || !names ? undefined : otherArticle(name, number);
    if (other) {
      const note = options.create ? 'IMPORT_NOTE_OTHER_ARTICLE' : 'IMPORT_NOTE_RENUMBERED';
      findings.note(note, place, other.articleNumber);
    }
    const planned =
      other && options.create
        ? plan.products.get(create(name, place) ?? 0)
        : (numbered ?? byName(name, place));
    giveKind(planned, row, { place, usual: options.kind ?? other?.kind });
    if (!planned) return undefined;
    planned.place = place;
    const columns = numbered ? renaming : located;
    const reading = { table, columns: [...columns.keys()], located: columns, findings };
    planned.record = fillRecord(planned.record, { row, isNew: false }, reading);
    return planned.record.id;
  };
}

/** A retired starter entry that gets new scores or details is in use again. */
function revive<Entry extends EntryRecord>(entries: PlannedEntries<Entry>, id: number): void {
  const planned = entries.get(id);
  if (planned?.record.origin === 'STARTER' && !planned.record.enabled) {
    planned.record = { ...planned.record, enabled: true };
  }
}

export async function planList(
  grids: readonly Grid[],
  options: ListOptions,
  planning: Planning,
): Promise<void> {
  const { plan, findings, locale } = planning;
  const list = readList(grids, options, planning);
  const fault = options.create ? undefined : 'IMPORT_UNKNOWN_INDICATOR';
  const indicatorId = namesOf(plan.indicators, { blank: NEW_INDICATOR, fault }, planning).resolve;
  const productId = productReader(list, options, planning);
  await planScores(list.table, { productId, indicatorId }, planning);

  for (const edit of plan.scores) {
    revive(plan.products, edit.productId);
    revive(plan.indicators, edit.indicatorId);
  }
  // A table of scores alone may be an export, which lists the disabled products too.
  if ([...list.details.keys()].every((each) => each === 'name' || each === 'kind')) return;
  const scored = new Set(plan.scores.map((edit) => edit.productId));
  for (const [id, planned] of plan.products) {
    if (!planned.place || scored.has(id)) continue;
    if (planned.isNamesake && isEdited(planned)) revive(plan.products, id);
    if (planned.record.enabled) continue;
    findings.note('IMPORT_NOTE_STAYS_DISABLED', planned.place, nameIn(planned.record, locale));
  }
}
