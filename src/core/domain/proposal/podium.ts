/** The three highest helps on one condition, which are all that coverage counts. */
export interface Podium {
  first: number;
  second: number;
  third: number;
}

export const EMPTY_PODIUM: Podium = { first: 0, second: 0, third: 0 };

export function joined({ first, second, third }: Podium, help: number): Podium {
  if (help > first) return { first: help, second: first, third: second };
  if (help > second) return { first, second: help, third: second };
  return { first, second, third: Math.max(third, help) };
}

/** The quarters of coverage that one more active adds, given its help on each condition. */
export function quartersGained(podiums: readonly Podium[], helps: readonly number[]): number {
  let quarters = 0;
  for (let index = 0; index < helps.length; index++) {
    const help = helps[index] ?? 0;
    const { first, second, third } = podiums[index] ?? EMPTY_PODIUM;
    // 4a + 2b + c is twice the best, plus the best two, plus the best three.
    quarters +=
      2 * Math.max(0, help - first) + Math.max(0, help - second) + Math.max(0, help - third);
  }
  return quarters;
}
