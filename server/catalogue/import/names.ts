export interface Named {
  id: number;
  /** The first is the one that it is shown by. */
  names: readonly string[];
  enabled: boolean;
}

/** Drops what does not survive a spreadsheet, or cannot be seen in one. */
export const visibleText = (text: string): string =>
  text.replace(/[^\P{Cc}\t\n]|[\u200B\u2060\uFEFF\uFFFE\uFFFF]/gu, '').trim();

/** A name on one line: a heading may be wrapped in its cell, or pasted with no-break spaces. */
export const tidyName = (name: string): string =>
  visibleText(name).replace(/\s+/g, ' ').normalize('NFC');

/** Names match whatever their case and spacing, and with or without a formula guard. */
export const nameKey = (name: string): string =>
  tidyName(name)
    .replace(/^'+\s*(?=[=+\-@])/, '')
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC');

/** How a file tells apart entries that share a name. */
export const withId = (name: string, id: number): string => `${name} [#${id}]`;

export const withoutId = (label: string): string => label.replace(/(?<=\S) \[#\d+\]$/, '');

export interface NameIndex {
  add: (entry: Named) => void;
  /** Every entry of that name. */
  all: (name: string) => readonly Named[];
}

export function indexNames(entries: Iterable<Named>): NameIndex {
  const byKey = new Map<string, Named[]>();
  function add(entry: Named): void {
    const spellings = entry.names.flatMap((name) => [name, withId(name, entry.id)]);
    for (const key of new Set(spellings.map(nameKey))) {
      const namesakes = byKey.get(key);
      if (namesakes) namesakes.push(entry);
      else byKey.set(key, [entry]);
    }
  }
  for (const entry of entries) add(entry);
  return { add, all: (name) => byKey.get(nameKey(name)) ?? [] };
}

/** Headings that an import reads as something else than a name. */
export const PRODUCT_HEADING = 'Product Name';
export const KIND_HEADING = 'Kind';
const RESERVED = [PRODUCT_HEADING, KIND_HEADING, ''].map(nameKey);

/** A spreadsheet would save "007" as 7, and "3-4" as a date. */
const NUMERIC = /^\d[\d\s.,:/%e-]*$/i;

/** What an export calls each entry, so that an import finds that very entry again. */
export function labelsOf(entries: readonly Named[]): Map<number, string> {
  const index = indexNames(entries);
  return new Map(
    entries.map(({ id, names: [name = ''] }) => {
      const isClear =
        index.all(name).length === 1 && !RESERVED.includes(nameKey(name)) && !NUMERIC.test(name);
      return [id, isClear ? name : withId(name, id)];
    }),
  );
}
