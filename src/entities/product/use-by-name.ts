import { useMemo } from 'react';
import { inUse, type CatalogueEntry } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';

/** The entries that are in use, in the alphabetical order of the user's language. */
export function useByName<Entry extends CatalogueEntry>(
  entries: ReadonlyMap<number, Entry>,
): Entry[] {
  const { nameOf, format } = useLanguage();
  return useMemo(
    () =>
      inUse(entries)
        .map((entry) => ({ entry, name: nameOf(entry) }))
        .sort((one, other) => format.compare(one.name, other.name))
        .map(({ entry }) => entry),
    [entries, nameOf, format],
  );
}
