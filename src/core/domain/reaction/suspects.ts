import type { Catalogue } from '../catalogue/catalogue';
import { compositionOf, readComposition } from '../catalogue/composition';
import { canonicalName, nameKey } from '../catalogue/ingredient-names';
import type { Reaction } from './reaction';

type Jar = Pick<Reaction, 'components'>;
type Known = Pick<Catalogue, 'products' | 'synonyms'>;

export interface Suspect {
  name: string;
  /** `UNSURE`: it was tolerated from another product, and a list gives no percentage to compare. */
  reason: (typeof REASONS)[number];
  /** The jar's components that hold it. */
  productIds: number[];
  /** A component without an ingredient list stands for all that it holds. */
  isWholeProduct: boolean;
}

interface Exposure extends Omit<Suspect, 'reason'> {
  /** Parts of the jar's weight: its own under `STATED`, else that of each list without a percentage. */
  shares: Map<string, number>;
}

const STATED = '';
/** Far below any real difference, and above that of two sums of the same shares. */
const ROUNDING = 1e-9;

function exposuresIn({ components }: Jar, { products, synonyms }: Known): Map<string, Exposure> {
  const parts = components
    .filter(({ volume }) => volume > 0)
    .map((part) => ({ ...part, usage: products.get(part.productId)?.usage }))
    .map((part) => ({ ...part, grams: part.volume * (part.usage?.density ?? 1) }));
  const totalGrams = parts.reduce((sum, { grams }) => sum + grams, 0);

  const exposures = new Map<string, Exposure>();
  for (const { productId, name: productName, inci, usage, grams } of parts) {
    // The jar's own list counts where the product has been reformulated since.
    const listed = inci || (usage?.inci ?? '');
    const rows = listed === usage?.inci ? compositionOf(usage) : readComposition(listed);
    const isWholeProduct = rows.length === 0;
    for (const row of isWholeProduct ? [{ inci: '', percent: 100 }] : rows) {
      const name = isWholeProduct ? productName : canonicalName(row.inci, synonyms);
      const key = isWholeProduct ? `#${productId}` : nameKey(name);
      const exposure: Exposure = exposures.get(key) ?? {
        name,
        isWholeProduct,
        productIds: [],
        shares: new Map(),
      };
      const source = row.percent === null ? `${productId} ${listed}` : STATED;
      const share = (grams / totalGrams) * ((row.percent ?? 100) / 100);
      exposure.shares.set(source, (exposure.shares.get(source) ?? 0) + share);
      exposure.productIds = [...new Set([...exposure.productIds, productId])];
      exposures.set(key, exposure);
    }
  }
  exposures.delete(nameKey(canonicalName('Aqua', synonyms)));
  return exposures;
}

/** At most how many times the earlier share it is. Infinite where the two cannot be compared. */
const riseOver = (earlier: Exposure, { shares }: Exposure): number =>
  Math.max(...[...shares].map(([from, share]) => share && share / (earlier.shares.get(from) ?? 0)));

export const REASONS = ['NEW', 'UNSURE', 'HIGHER'] as const;

/**
 * The ingredients, water aside, that a client met first in a jar, or at a higher share than in any
 * tolerated one. The new come first, and the higher by how much they rose.
 */
export function suspectsIn(jar: Jar, tolerated: readonly Jar[], catalogue: Known): Suspect[] {
  const before = tolerated.map((each) => exposuresIn(each, catalogue));
  return [...exposuresIn(jar, catalogue)]
    .map(([key, exposure]) => {
      const met = before.flatMap((exposures) => exposures.get(key) ?? []);
      const rise = Math.min(...met.map((earlier) => riseOver(earlier, exposure)));
      const known = Number.isFinite(rise) ? 'HIGHER' : 'UNSURE';
      const { name, productIds, isWholeProduct } = exposure;
      const reason = met.length === 0 ? 'NEW' : known;
      return { rise, suspect: { name, productIds, isWholeProduct, reason } satisfies Suspect };
    })
    .filter(({ rise }) => rise > 1 + ROUNDING)
    .sort(
      (one, other) =>
        REASONS.indexOf(one.suspect.reason) - REASONS.indexOf(other.suspect.reason) ||
        other.rise - one.rise,
    )
    .map(({ suspect }) => suspect);
}
