import { groupBy } from '../groups';

/** Of the brands whose lots are all sound, at most this share sees any flag. */
const FALSE_ALARMS = 0.02;
/** No sound lot is reported in more of its jars. It judges a lot with nothing to compare it to. */
const HIGHEST_SOUND_RATE = 0.1;

interface Count {
  jars: number;
  /** The jars with at least one report. */
  reportedJars: number;
}

/** One salon's jars of one lot. */
export interface LotTally extends Count {
  productId: number;
  lotKey: string;
  salonId: number;
}

export interface LotFinding extends Count {
  productId: number;
  lotKey: string;
  /** The product's other lots together. */
  others: Count;
  isFlagged: boolean;
}

const sum = (values: readonly number[]): number => values.reduce((all, each) => all + each, 0);

const totalOf = (counts: readonly Count[]): Count => ({
  jars: sum(counts.map(({ jars }) => jars)),
  reportedJars: sum(counts.map(({ reportedJars }) => reportedJars)),
});

const without = (all: Count, part: Count): Count => ({
  jars: all.jars - part.jars,
  reportedJars: all.reportedJars - part.reportedJars,
});

/** The chance of each count up to `most`, from its ratio to the next. Logarithms keep it in range. */
function chances(least: number, most: number, ratioAfter: (count: number) => number): number[] {
  const logs = Array.from({ length: least + 1 }, (_, count) => (count < least ? -Infinity : 0));
  for (let count = least; count < most; count++)
    logs.push((logs[count] ?? 0) + Math.log(ratioAfter(count)));
  const peak = logs.reduce((one, other) => Math.max(one, other));
  const weights = logs.map((log) => Math.exp(log - peak));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** How many of a salon's reported jars would hold the lot, if the lot made no difference. */
function hypergeometric(lotJars: number, { jars, reportedJars }: Count): number[] {
  const slack = jars - lotJars - reportedJars;
  return chances(
    Math.max(0, -slack),
    Math.min(lotJars, reportedJars),
    (count) => ((lotJars - count) * (reportedJars - count)) / ((count + 1) * (slack + count + 1)),
  );
}

function binomial(jars: number, rate: number): number[] {
  return chances(0, jars, (count) => ((jars - count) * rate) / ((count + 1) * (1 - rate)));
}

function convolve(one: number[], other: number[]): number[] {
  const sums = Array.from({ length: one.length + other.length - 1 }, () => 0);
  one.forEach((first, i) =>
    other.forEach((second, j) => (sums[i + j] = (sums[i + j] ?? 0) + first * second)),
  );
  return sums;
}

/**
 * The lots of one product that have a report. Each is compared with the product's other lots, salon
 * by salon, so that neither a harsh product nor a salon that reports eagerly makes a lot look bad.
 * Both tests are exact, and share the false alarms among all of the brand's `lotCount` lots.
 */
export function judgeLots(ofProduct: readonly LotTally[], lotCount: number): LotFinding[] {
  const all = totalOf(ofProduct);
  const bySalon = groupBy(ofProduct, ({ salonId }) => salonId);
  const salonTotals = new Map([...bySalon].map(([id, tallies]) => [id, totalOf(tallies)]));
  return [...groupBy(ofProduct, ({ lotKey }) => lotKey)].flatMap(([lotKey, tallies]) => {
    const own = totalOf(tallies);
    const [first] = tallies;
    if (!first || own.reportedJars === 0) return [];
    // Only the chances of fewer reports are needed, and the rest would grow with each salon.
    const fewer = (byCount: number[]): number[] => byCount.slice(0, own.reportedJars);
    const isUnlikely = (byCount: number[]): boolean =>
      1 - sum(fewer(byCount)) <= FALSE_ALARMS / (2 * lotCount);
    const amongLots = tallies
      .map(({ jars, salonId }) => ({ jars, salon: salonTotals.get(salonId) ?? own }))
      .filter(({ salon }) => salon.reportedJars > 0)
      .map(({ jars, salon }) => hypergeometric(jars, salon))
      .reduce((soFar, ofSalon) => fewer(convolve(soFar, ofSalon)));
    const isAboveSound = own.reportedJars > HIGHEST_SOUND_RATE * own.jars;
    const isFlagged =
      isUnlikely(amongLots) || (isAboveSound && isUnlikely(binomial(own.jars, HIGHEST_SOUND_RATE)));
    return { productId: first.productId, lotKey, ...own, others: without(all, own), isFlagged };
  });
}
