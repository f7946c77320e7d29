import type { Generated } from 'kysely';

export interface ImportTables {
  /** What an administrator said that a heading means, where the guess was wrong. */
  columnMeanings: { heading: string; meaning: string };
  /** At most one row: what it takes to undo the latest import. `versions` and `wayBack` are JSON. */
  lastImport: {
    id: Generated<number>;
    createdAt: string;
    username: string;
    versions: string;
    wayBack: string;
  };
  /** What an undone import had created. Files leave it out for as long as it has this version. */
  undoneEntries: { entryTable: 'product' | 'indicator'; entryId: number; version: number };
}
