import type { Row } from '@/core/spreadsheet/grid';
import { paced } from '@server/platform/pace';
import type { NamedRecord } from '../../entries/entries';
import { nameKey, visibleText } from '../names';
import { cellOf } from '../table';
import { clears } from './column';
import { nameHeading } from './columns';
import type { RecordSheet } from './fill-record';

/** Of a row whose names are not those of its id's entry: whether it is plainly that entry. */
type Dispute = 'renamed' | 'open';

const isName = (heading: string): boolean => heading.startsWith(nameHeading(''));

function namesIn<Entry>(row: Row, { located }: RecordSheet<Entry>): string[] {
  return [...located]
    .filter(([{ heading }]) => isName(heading))
    .map(([, heading]) => cellOf(row, heading))
    .filter((name) => name !== '' && !clears(name));
}

/** Whether a row holds data besides names, and all of it is as the entry's export has it. */
function repeatsExport<Entry>(row: Row, entry: Entry, { located }: RecordSheet<Entry>): boolean {
  const cells = [...located]
    .filter(([{ heading }]) => !isName(heading) && heading !== 'Enabled')
    .map(([{ show }, heading]) => ({ given: cellOf(row, heading), shown: show(entry) ?? '' }));
  return (
    cells.some(({ given }) => given !== '') &&
    cells.every(({ given, shown }) => visibleText(given) === visibleText(String(shown)))
  );
}

/**
 * Tells an edited export from a sheet with a brand's own numbers under `Id`. In an export most
 * names fit their ids, and a renamed row still holds its entry's data.
 */
export async function createDisputeCheck<Entry extends NamedRecord>(
  sheet: RecordSheet<Entry>,
  storedOf: (row: Row) => Entry | undefined,
): Promise<(row: Row) => Dispute | undefined> {
  const misfits = new Map<Row, Entry>();
  let fitting = 0;
  for await (const row of paced(sheet.table.rows)) {
    const [entry, given] = [storedOf(row), namesIn(row, sheet)];
    if (!entry || given.length === 0) continue;
    const known = Object.values(entry.names).map(nameKey);
    if (given.some((name) => known.includes(nameKey(name)))) fitting++;
    else misfits.set(row, entry);
  }
  return (row) => {
    const entry = misfits.get(row);
    if (!entry) return undefined;
    return fitting >= misfits.size && repeatsExport(row, entry, sheet) ? 'renamed' : 'open';
  };
}
