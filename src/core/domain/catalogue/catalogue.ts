import * as v from 'valibot';
import type { LocaleKey } from '../locale';
import type { Recall } from '../lot/recall';
import { VolumeSchema } from '../values';
import type { Synonyms } from './ingredient-names';
import type { Caution, SafetyData, Substance } from './safety-data';
import type { Price } from './suggested-price';
import type { UsageData } from './usage-data';

export const PRODUCT_KINDS = ['BASE', 'ACTIVE', 'CARE', 'CLEANING', 'COLOR'] as const;
export type ProductKind = (typeof PRODUCT_KINDS)[number];

export const INDICATOR_CATEGORIES = ['CONDITION', 'DISEASE', 'DAMAGE'] as const;
export type IndicatorCategory = (typeof INDICATOR_CATEGORIES)[number];

export const MAX_SCORE = 10;
export const ScoreSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(-MAX_SCORE),
  v.maxValue(MAX_SCORE),
);

/** One jar that a base comes in. All four are millilitres. */
export const JarSizeSchema = v.object({
  baseSize: v.pipe(VolumeSchema, v.minValue(1)),
  maxVolumeSuggestion: v.pipe(VolumeSchema, v.minValue(1)),
  /** The volume at which an active starts. */
  recommendedInput: v.pipe(VolumeSchema, v.minValue(0.1)),
  increment: v.pipe(VolumeSchema, v.minValue(0.1)),
});
export type JarSize = v.InferOutput<typeof JarSizeSchema>;

export interface CatalogueEntry {
  id: number;
  nameKey: string;
  descriptionKey: string;
  searchLinks: Readonly<Record<LocaleKey, string>>;
  /** Disabled or banned: never suggested or selectable, but old formulas still name it. */
  retired: boolean;
}

export interface Product extends CatalogueEntry {
  kind: ProductKind;
  inOffer: boolean;
  jarSizes: readonly JarSize[];
  /** By indicator id. */
  scores: Readonly<Record<number, number>>;
  /** Absent until somebody fills it in, which counts as not assessed. */
  safety?: SafetyData;
  usage?: UsageData;
  /** The hash of its picture. */
  photo?: string;
  articleNumber?: string;
  /** The brand's, for the user's region. */
  suggestedPrice?: Price;
  recalls?: readonly Recall[];
}

export interface Indicator extends CatalogueEntry {
  category: IndicatorCategory;
}

/** The products and indicators as one user sees them, retired ones included. */
export interface Catalogue {
  products: ReadonlyMap<number, Product>;
  indicators: ReadonlyMap<number, Indicator>;
  cautions?: ReadonlyMap<number, Caution>;
  substances?: ReadonlyMap<number, Substance>;
  synonyms?: Synonyms;
  /** Whether any entry in use still carries the starter catalogue's model-labelled scores. */
  illustrative: boolean;
}

export const scoreOf = (product: Product, indicatorId: number): number =>
  product.scores[indicatorId] ?? 0;

export function inUse<Entry extends CatalogueEntry>(entries: ReadonlyMap<number, Entry>): Entry[] {
  return [...entries.values()].filter((entry) => !entry.retired);
}

/** The products with these ids, leaving out any that the catalogue no longer knows. */
export function productsWithIds(ids: Iterable<number>, products: Catalogue['products']): Product[] {
  return [...new Set(ids)].flatMap((id) => products.get(id) ?? []);
}
