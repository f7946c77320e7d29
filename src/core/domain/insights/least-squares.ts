/** Keeps columns that always go together solvable. Their `information` then comes out near zero. */
const RIDGE = 1e-4;

export interface Observation {
  /** The columns that are 1. All others are 0. */
  columns: number[];
  outcome: number;
}

export interface Coefficient {
  value: number;
  standardError: number;
  /** How much of the column no other explains: 10 observations with it and 10 without give 5. */
  information: number;
  degreesOfFreedom: number;
}

export interface Fit {
  /** Takes a column into the model. */
  include: (column: number) => void;
  /** Allowing for the included columns. One that is not among them is tried as the only addition. */
  coefficientOf: (column: number) => Coefficient;
}

/** Least squares by the sweep operator, with a level of its own for each group of observations. */
export function fitWithinGroups(groups: readonly Observation[][], columnCount: number): Fit {
  const size = columnCount + 1;
  const outcome = columnCount;
  const products = new Float64Array(size * size);
  const at = (row: number, column: number): number => products[row * size + column] ?? 0;
  const put = (row: number, column: number, value: number): void => {
    products[row * size + column] = value;
  };
  function addSquare(terms: [number, number][], weight: number): void {
    for (const [row, one] of terms)
      for (const [column, other] of terms) put(row, column, at(row, column) + weight * one * other);
  }

  let freedom = 0;
  for (const group of groups) {
    const sums = new Map<number, number>();
    for (const observation of group) {
      const terms = observation.columns.map((column): [number, number] => [column, 1]);
      terms.push([outcome, observation.outcome]);
      addSquare(terms, 1);
      for (const [column, value] of terms) sums.set(column, (sums.get(column) ?? 0) + value);
    }
    addSquare([...sums], -1 / group.length);
    freedom += group.length - 1;
  }
  for (let column = 0; column < columnCount; column++)
    put(column, column, at(column, column) + RIDGE);

  const included = new Set<number>();
  return {
    include(swept) {
      const pivot = at(swept, swept);
      const line = products.slice(swept * size, (swept + 1) * size);
      line.forEach((one, row) =>
        line.forEach((other, column) => put(row, column, at(row, column) - (one * other) / pivot)),
      );
      line.forEach((value, index) => {
        put(swept, index, value / pivot);
        put(index, swept, value / pivot);
      });
      put(swept, swept, -1 / pivot);
      included.add(swept);
    },
    coefficientOf(column) {
      const isIn = included.has(column);
      const information = isIn ? -1 / at(column, column) : at(column, column);
      const value = at(column, outcome) / (isIn ? 1 : information);
      const residual = at(outcome, outcome) - (isIn ? 0 : value * value * information);
      const degreesOfFreedom = freedom - included.size - (isIn ? 0 : 1);
      const standardError = Math.sqrt(Math.max(0, residual) / degreesOfFreedom / information);
      return { value, standardError, information, degreesOfFreedom };
    },
  };
}

/**
 * How many standard errors Student's t exceeds with that chance, in one direction. From Abramowitz
 * and Stegun's 26.2.23 and Wallace's approximation: within 2% from 10 degrees of freedom on.
 */
export function criticalValue(chance: number, freedom: number): number {
  const root = Math.sqrt(-2 * Math.log(chance));
  const normal =
    root -
    (2.515517 + 0.802853 * root + 0.010328 * root ** 2) /
      (1 + 1.432788 * root + 0.189269 * root ** 2 + 0.001308 * root ** 3);
  const stretched = (normal * (8 * freedom + 3)) / (8 * freedom + 1);
  return Math.sqrt(freedom * Math.expm1(stretched ** 2 / freedom));
}
