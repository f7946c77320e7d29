export const SIZES = {
  usual: { products: 200, indicators: 100, formulas: 1000 },
  large: { products: 2000, indicators: 100, formulas: 10_000 },
};

export type SizeName = keyof typeof SIZES;
export type Size = (typeof SIZES)[SizeName];
