import { REQUIRED_LOCALES, type LocaleKey } from '@/core/domain/locale';
import type { MessageKey } from '@/core/i18n/keys';
import type { Grid, Row, Sheet } from '@/core/spreadsheet/grid';
import { mapPaced, paced } from '@server/platform/pace';
import type { NamedRecord } from '../../entries/entries';
import { refuseFile } from '../findings';
import { settleNamesake } from '../matching';
import { indexNames } from '../names';
import { addEntry, namedIn, type Planned, type PlannedEntries, type Planning } from '../plan';
import { createRepeatCheck, createResolver } from '../references';
import { nameIn, sortedByName } from '../snapshot';
import { cellOf, readTable, type Heading } from '../table';
import { clears, type Column } from './column';
import { ID_HEADING, nameHeading } from './columns';
import { createDisputeCheck } from './disputed-ids';
import { fillRecord, headingKey, locateColumns, type RecordSheet } from './fill-record';
import { ARTICLE_NUMBER } from './selling-columns';

/** The sheet of the products, the indicators, the cautions or the substances. */
export interface EntrySheet<Entry extends NamedRecord> {
  name: string;
  columnsIn: (locales: readonly LocaleKey[]) => Column<Entry>[];
  blank: Entry;
  limit: { rows: number; fault: MessageKey };
  /** Whether a row restores a deleted entry, unless it says otherwise. */
  isRestored?: boolean;
}

/** What the administrator has decided about rows that could mean either of two entries. */
export interface Choices {
  trust?: 'id' | 'name';
  starters?: 'keep' | 'replace';
}

/** The file's own language comes first. */
const localesOf = (all: readonly LocaleKey[], locale: LocaleKey): LocaleKey[] => [
  ...new Set([locale, ...REQUIRED_LOCALES, ...all]),
];

export async function writeEntrySheet<Entry extends NamedRecord>(
  { name, columnsIn }: EntrySheet<Entry>,
  records: readonly Entry[],
  { locales, locale }: { locales: readonly LocaleKey[]; locale: LocaleKey },
): Promise<Sheet> {
  const columns = columnsIn(localesOf(locales, locale));
  const rows = await mapPaced(sortedByName(records, locale), (record) => [
    record.id,
    ...columns.map(({ show }) => show(record)),
  ]);
  return { name, rows: [[ID_HEADING, ...columns.map(({ heading }) => heading)], ...rows] };
}

/** Matches a row by the first name that it gives, in that name's language, or else creates it. */
function nameMatcher<Entry extends NamedRecord>(
  entries: PlannedEntries<Entry>,
  { blank, locales, starters }: Choices & { blank: Entry; locales: readonly LocaleKey[] },
  { table, located, findings }: RecordSheet<Entry>,
): (row: Row) => Planned<Entry> | undefined {
  const languages = locales.map((locale) => ({
    locale,
    heading: [...located].find(([{ heading }]) => heading === nameHeading(locale))?.[1],
    index: indexNames([...entries.values()].map(({ record }) => namedIn(record, locale))),
  }));

  return (row) => {
    const given = languages.find(({ heading }) => {
      const name = cellOf(row, heading);
      return name !== '' && !clears(name);
    });
    const name = cellOf(row, given?.heading);
    const create = (): number => {
      const names = Object.fromEntries(REQUIRED_LOCALES.map((locale) => [locale, name]));
      const { record } = addEntry(entries, { ...blank, names });
      if (given?.index.all(name).length === 0) given.index.add(namedIn(record, given.locale));
      return record.id;
    };
    const indexes = given ? [given.index] : [];
    const place = table.placeOf(row, given?.heading ?? table.headings[0]);
    const id = createResolver({ indexes, ifUnknown: create, findings })(name, place);
    const found = entries.get(id ?? 0);
    return starters ? settleNamesake(entries, found, { starters, create }) : found;
  };
}

interface Target<Entry extends NamedRecord> extends Choices {
  sheet: EntrySheet<Entry>;
  entries: PlannedEntries<Entry>;
  byArticle?: (articleNumber: string) => number | undefined;
}

const isIdHeading = (text: string): boolean => headingKey(text) === headingKey(ID_HEADING);

export async function planEntrySheet<Entry extends NamedRecord>(
  grid: Grid,
  { sheet, entries, trust, starters, byArticle }: Target<Entry>,
  planning: Planning,
): Promise<void> {
  const { findings } = planning;
  const locales = localesOf(planning.snapshot.locales, planning.locale);
  const columns = sheet.columnsIn(locales);
  const known = new Set([ID_HEADING, ...columns.map(({ heading }) => heading)].map(headingKey));
  const isKnown = (cell: string): boolean =>
    known.has(headingKey(cell)) || known.has(headingKey(cell + planning.locale));
  const table = readTable(grid, { isKnown, findings });
  const excess = table.rows[sheet.limit.rows];
  if (excess)
    refuseFile(sheet.limit.fault, table.placeOf(excess, table.headings[0]), sheet.limit.rows);

  const ids = table.headings.find(({ text }) => isIdHeading(text));
  const others = table.headings.filter((heading) => heading !== ids);
  const reading = { table, columns, located: locateColumns(others, columns, planning), findings };
  const headed = (text: string): Heading | undefined =>
    [...reading.located].find(([{ heading }]) => heading === text)?.[1];
  const isFirst = createRepeatCheck('row', findings);
  const take = (row: Row, planned: Planned<Entry> | undefined): void => {
    if (!planned || !isFirst(planned.record.id, table.placeOf(row, table.headings[0]))) return;
    planned.place = table.placeOf(row, table.headings[0]);
    if (sheet.isRestored && !planned.record.enabled && cellOf(row, headed('Enabled')) === '') {
      planned.record = { ...planned.record, enabled: true };
    }
    planned.record = fillRecord(planned.record, { row, isNew: !planned.stored }, reading);
  };

  const entryOf = (row: Row): Planned<Entry> | undefined => entries.get(Number(cellOf(row, ids)));
  const disputes = await createDisputeCheck(reading, (row) => entryOf(row)?.stored);

  // Ids go first, so that a row may take over a name that another row gives up.
  const withoutId: Row[] = [];
  for await (const row of paced(table.rows)) {
    const planned = entryOf(row);
    const numbered = entries.get(byArticle?.(cellOf(row, headed(ARTICLE_NUMBER.heading))) ?? 0);
    const dispute = planned === numbered ? undefined : disputes(row);
    const isDisputed = dispute === 'open' || (dispute === 'renamed' && trust === 'name');
    if (planned && isDisputed && !trust) {
      const place = table.placeOf(row, ids ?? table.headings[0]);
      findings.fail('IMPORT_ID_DISAGREES', place, nameIn(planned.record, planning.locale));
    } else if (planned && (!isDisputed || trust === 'id')) take(row, planned);
    else if (numbered) take(row, numbered);
    else withoutId.push(row);
  }
  if (withoutId.length === 0) return;
  const matchByName = nameMatcher(entries, { blank: sheet.blank, locales, starters }, reading);
  for await (const row of paced(withoutId)) take(row, matchByName(row));
}
