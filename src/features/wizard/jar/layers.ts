import type { FormulaContent, Portion } from '@/core/domain/formula/formula';

const BASE_COLOUR = '#EBDDBE';
/** Honey, sage, rose, slate, terracotta, plum, olive and teal: neighbours differ in lightness too. */
const ACTIVE_COLOURS = [
  '#D9A441',
  '#5F8C6E',
  '#DB9C95',
  '#5C7C99',
  '#C9744A',
  '#8A6A91',
  '#B3B565',
  '#3F8585',
];

export interface Layer extends Portion {
  colour: string;
}

/** What is in the jar, from the bottom up. */
export function layersOf(formula: FormulaContent): Record<'bases' | 'actives' | 'all', Layer[]> {
  const { baseProducts, activeProducts } = formula.specialMixedProducts;
  const bases = baseProducts.map((portion) => ({ ...portion, colour: BASE_COLOUR }));
  const actives = activeProducts.map((portion, index) => ({
    ...portion,
    colour: ACTIVE_COLOURS[index % ACTIVE_COLOURS.length] ?? BASE_COLOUR,
  }));
  return { bases, actives, all: [...bases, ...actives] };
}

/** A drop of an active must still be seen from across the table. */
const THINNEST = 0.06;

/**
 * Each layer's height, as a part of the height of a full jar. Thin layers are thickened at the cost
 * of the others, so that the level of the whole stays true.
 */
export function layerHeights(volumes: readonly number[], maximum: number): number[] {
  const sum = (values: readonly number[]): number => values.reduce((all, one) => all + one, 0);
  const level = sum(volumes) / maximum;
  const seen = volumes.map((volume) => (volume > 0 ? Math.max(volume / maximum, THINNEST) : 0));
  const scale = level > 0 ? level / sum(seen) : 0;
  return seen.map((height) => height * scale);
}
