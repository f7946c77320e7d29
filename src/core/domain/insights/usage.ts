import { groupBy } from '../groups';
import type { CountedJar, Course } from './counted-jar';
import { isLargeEnough, roundCount, roundTo, shownCells } from './withhold';

const ML_STEP = 10;

interface Amount {
  jars: number;
  ml: number;
}

/** One region's figures. A cell that is empty or withheld is absent, so the two look alike. */
export interface Usage {
  months: (Amount & { month: string })[];
  products: (Amount & { productId: number })[];
  conditions: (Amount & { indicatorId: number })[];
  proposals: { kept: number; changed: number } | null;
  progress: { indicatorId: number; improved: number; unhelped: number }[];
}

export type FollowUp = Course & Pick<CountedJar, 'salonId' | 'client' | 'baseIds' | 'activeIds'>;

const wholeJar = ({ tenths }: CountedJar): number => tenths.reduce((all, each) => all + each, 0);

function amountOf(jars: CountedJar[], tenthsOf = wholeJar): Amount {
  const tenths = jars.reduce((all, jar) => all + tenthsOf(jar), 0);
  return { jars: roundCount(jars.length), ml: roundTo(ML_STEP, tenths / 10) };
}

/** Bases are a table of their own, since their jars add up to the total. */
function productsIn(jars: CountedJar[]): Usage['products'] {
  const table = (idsOf: (jar: CountedJar) => number[], offsetIn: (jar: CountedJar) => number) =>
    [...shownCells(jars, idsOf)].map(([productId, cell]) => ({
      productId,
      ...amountOf(cell, (jar) => jar.tenths[offsetIn(jar) + idsOf(jar).indexOf(productId)] ?? 0),
    }));
  return [
    ...table(
      ({ baseIds }) => baseIds,
      () => 0,
    ),
    ...table(
      ({ activeIds }) => activeIds,
      ({ baseIds }) => baseIds.length,
    ),
  ].sort((one, other) => one.productId - other.productId);
}

function proposalsIn(jars: CountedJar[]): Usage['proposals'] {
  const cells = shownCells(jars, ({ isAsProposed }) =>
    isAsProposed === null ? [] : [isAsProposed],
  );
  const [kept, changed] = [cells.get(true), cells.get(false)];
  return kept && changed
    ? { kept: roundCount(kept.length), changed: roundCount(changed.length) }
    : null;
}

function progressIn(indicatorId: number, followUps: FollowUp[]): Usage['progress'] {
  const improved = followUps.filter(({ before, after }) => after < before);
  const unhelped = followUps.filter(({ before, after }) => after >= before);
  if (!isLargeEnough(improved) || !isLargeEnough(unhelped)) return [];
  return [
    { indicatorId, improved: roundCount(improved.length), unhelped: roundCount(unhelped.length) },
  ];
}

/**
 * What may be shown of one region, and the follow-ups that it adds to the brand's outcomes. The
 * jars of a withheld month count nowhere, so no other table can give that month away. Rows are
 * sorted by name, since the order of sizes would undo some of the rounding.
 */
export function summarise(allJars: readonly CountedJar[]): { usage: Usage; followUps: FollowUp[] } {
  const months = [...groupBy(allJars, ({ month }) => month)]
    .filter(([, cell]) => isLargeEnough(cell))
    .sort(([one], [other]) => one.localeCompare(other));
  const jars = months.flatMap(([, cell]) => cell);
  const followUps = jars.flatMap(({ salonId, client, baseIds, activeIds, courses }) =>
    courses.map(({ indicatorId, before, after }) => {
      return { indicatorId, before, after, salonId, client, baseIds, activeIds };
    }),
  );
  const followed = [...groupBy(followUps, ({ indicatorId }) => indicatorId)]
    .filter(([, cell]) => isLargeEnough(cell))
    .sort(([one], [other]) => one - other);
  const usage = {
    months: months.map(([month, cell]) => ({ month, ...amountOf(cell) })),
    products: productsIn(jars),
    conditions: [...shownCells(jars, ({ conditionIds }) => conditionIds)]
      .sort(([one], [other]) => one - other)
      .map(([indicatorId, cell]) => ({ indicatorId, ...amountOf(cell) })),
    proposals: proposalsIn(jars),
    progress: followed.flatMap(([indicatorId, cell]) => progressIn(indicatorId, cell)),
  };
  return { usage, followUps: followed.flatMap(([, cell]) => cell) };
}
