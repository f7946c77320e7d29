import type { Generated } from 'kysely';
import type { EntryTable, TermTable } from '@/core/contract/public-texts';
import type { IndicatorCategory, ProductKind } from '@/core/domain/catalogue/catalogue';
import type { Origin } from '@/core/domain/catalogue/origin';
import type { Flag, Json } from './values';

interface CatalogueEntry {
  id: Generated<number>;
  enabled: Flag;
  version: Generated<number>;
  /** Links by locale. */
  searchLinks: Generated<Json>;
  origin: Generated<Origin>;
  /** Set while a release may still correct this starter entry: an edit or an import clears it. */
  starterSlug: string | null;
}

interface SafetyTerm {
  id: Generated<number>;
  /** Taken off the list. The row stays, since clients and formulas may still name it. */
  retired: Generated<Flag>;
  version: Generated<number>;
}

export interface CatalogueTables {
  products: CatalogueEntry & {
    kind: ProductKind;
    jarSizes: Generated<Json>;
    safety: Generated<Json>;
    usage: Generated<Json>;
    /** The hash of its photo, or empty. */
    photo: Generated<string>;
    articleNumber: Generated<string>;
    suggestedPrices: Generated<Json>;
  };
  indicators: CatalogueEntry & { category: IndicatorCategory };
  /** A missing score is 0. */
  scores: { productId: number; indicatorId: number; score: number };
  /** The part of a large import that is committed, and not yet in `scores`. */
  pendingScores: { id: Generated<number>; scores: Json };
  /** Products that must not share a jar. Each pair has a row in both directions. */
  conflicts: { productId: number; otherId: number };
  cautions: SafetyTerm & { passes: Generated<Flag> };
  substances: SafetyTerm & { limitPpm: number };
  /** `names` is a JSON list of the names of one ingredient. */
  synonyms: { id: Generated<number>; version: number; names: string };
  offers: { regionId: number; productId: number };
  bans: { regionId: number; productId: number };
  /** What a create with an idempotency key made, and the version at which it left it. */
  keyedEntries: {
    entryTable: EntryTable | TermTable;
    key: string;
    entryId: number;
    version: number;
  };
  /** Named by the SHA-256 of their bytes, which `products.photo` holds. */
  productPhotos: { hash: string; uploadedAt: string; bytes: Buffer };
}
