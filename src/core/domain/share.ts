import * as v from 'valibot';

/** Shares are compared as whole parts per million, so a dose that lies on its limit equals it. */
export const WHOLE_PPM = 1_000_000;
const PPM_PER_PERCENT = WHOLE_PPM / 100;

export const toPpm = (percent: number): number => Math.round(percent * PPM_PER_PERCENT);
export const fromPpm = (ppm: number): number => ppm / PPM_PER_PERCENT;

/** From 0 to 100, with at most four decimals. */
export const PercentSchema = v.pipe(
  v.number(),
  v.minValue(0),
  v.maxValue(100),
  v.check(
    (percent) => Math.abs(percent * PPM_PER_PERCENT - toPpm(percent)) < 1e-6,
    'ERROR_PERCENT_STEP',
  ),
);
