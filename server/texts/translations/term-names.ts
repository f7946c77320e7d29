import type { Fault } from '@/core/contract/errors';
import { entryTextKey, TERM_TABLES } from '@/core/contract/public-texts';
import type { LocaleKey } from '@/core/domain/locale';
import { twinOf } from '@server/catalogue/safety/term-list';
import { readTerms } from '@server/catalogue/safety/terms';
import type { Db } from '@server/platform/db/tables';

/** Of new texts by key, those that would give two cautions or two substances one name. */
export async function findTakenNames(
  db: Db,
  locale: LocaleKey,
  texts: ReadonlyMap<string, string>,
): Promise<Map<string, Fault>> {
  const faults = new Map<string, Fault>();
  for (const table of TERM_TABLES) {
    if (![...texts.keys()].some((key) => key.startsWith(`${table}.`))) continue;
    const terms = await readTerms(db, table);
    let known: number;
    // A term that is refused keeps its old name, which another may have meant to take.
    do {
      known = faults.size;
      const after = terms.map((term) => {
        const key = entryTextKey(table, term.id, 'name');
        const name = faults.has(key) ? undefined : texts.get(key)?.trim();
        const isRenamed = name !== undefined && name !== term.names[locale];
        return { ...term, key, isRenamed, ...(isRenamed && { names: { [locale]: name } }) };
      });
      for (const term of after.filter(({ isRenamed }) => isRenamed)) {
        const twin = twinOf(term, after);
        if (twin) faults.set(term.key, { translationKey: twin.fault });
      }
    } while (faults.size > known);
  }
  return faults;
}
