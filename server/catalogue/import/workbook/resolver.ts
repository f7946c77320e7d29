import type { MessageKey } from '@/core/i18n/keys';
import type { Grid } from '@/core/spreadsheet/grid';
import { paced } from '@server/platform/pace';
import type { NamedRecord } from '../../entries/entries';
import { indexNames, nameKey, withId } from '../names';
import type { PlannedEntries, Planning } from '../plan';
import { createResolver, type Resolve } from '../references';
import { nameIn } from '../snapshot';

async function textsIn(grids: readonly Grid[]): Promise<Set<string>> {
  const texts = new Set<string>();
  for await (const { cells } of paced(grids.flatMap(({ rows }) => rows))) {
    for (const cell of cells) texts.add(cell);
  }
  return new Set([...texts].map(nameKey));
}

/**
 * The later sheets, `grids`, name an entry in the file's language, or else in any. A name that this
 * workbook changes still counts, so that a product is renamed in one cell.
 */
export async function resolverOf<Entry extends NamedRecord>(
  entries: PlannedEntries<Entry>,
  ifUnknown: MessageKey,
  { locale, findings, grids }: Planning & { grids: readonly Grid[] },
): Promise<Resolve> {
  const inLocale = indexNames([]);
  const inAny = indexNames([]);
  for await (const { record, stored = record } of paced(entries.values())) {
    const names = [record, stored].flatMap((each) => Object.values(each.names));
    inAny.add({ id: record.id, enabled: record.enabled, names });
  }

  let written: Set<string> | undefined;
  async function goesBy(name: string, id: number): Promise<boolean> {
    written ??= await textsIn(grids);
    const isOwn = inAny.all(name).length === 1;
    return written.has(nameKey(withId(name, id))) || (isOwn && written.has(nameKey(name)));
  }

  for await (const { record, stored = record } of paced(entries.values())) {
    const { id, enabled } = record;
    const [from, to] = [nameIn(stored, locale), nameIn(record, locale)];
    // While the sheets use its old name, they mean the other entry by a name that it takes over.
    const yields = from !== to && inAny.all(to).length > 1 && (await goesBy(from, id));
    inLocale.add({ id, enabled, names: yields ? [from] : [to, from] });
  }
  return createResolver({ indexes: [inLocale, inAny], ifUnknown, findings });
}
