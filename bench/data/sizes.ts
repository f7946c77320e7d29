/** With `BENCH_TRIAL=1` the salons are small and each part has one round: a check that it runs. */
export const IS_TRIAL = process.env.BENCH_TRIAL === '1';

/** A catalogue, and the years for which its salon has worked. */
export const SIZES = {
  usual: { products: 200, indicators: 100, years: 1 },
  large: { products: 2000, indicators: 100, years: 1 },
  largeSalon: { products: 200, indicators: 100, years: IS_TRIAL ? 2 : 10 },
};

/** Each consultation leaves a formula and a jar. */
export const A_YEAR = IS_TRIAL
  ? { clients: 60, consultations: 100 }
  : { clients: 600, consultations: 2000 };

export type SizeName = keyof typeof SIZES;
export type Size = (typeof SIZES)[SizeName];
