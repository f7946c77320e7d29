import { affords, less, type Allowance } from './allowance';
import type { Option } from './options';
import { joined, quartersGained, type Podium } from './podium';

// A set's merit is one whole number that orders sets by coverage, then by fewer actives, then by
// ranking scores. Four ranks stay below ONE_ACTIVE, and four of those below ONE_QUARTER.
const ONE_ACTIVE = 2 ** 16;
const ONE_QUARTER = 2 ** 19;

export interface SearchStart {
  options: readonly Option[];
  /** What the pinned actives cover and leave. */
  podiums: readonly Podium[];
  allowance: Allowance;
  places: number;
  /** How many scores the search may look at. Counting work, not time, makes it repeatable. */
  budget: number;
}

interface Branch {
  chosen: Option[];
  merit: number;
  podiums: readonly Podium[];
  allowance: Allowance;
}

/** An option with the merit that it would add to a branch. */
interface Bid {
  option: Option;
  gain: number;
}

function grown(branch: Branch, { option, gain }: Bid): Branch {
  return {
    chosen: [...branch.chosen, option],
    merit: branch.merit + gain,
    podiums: branch.podiums.map((podium, index) => joined(podium, option.helps[index] ?? 0)),
    allowance: less(branch.allowance, option.cost),
  };
}

function gainOf(option: Option, { chosen, podiums, allowance }: Branch): number {
  if (chosen.at(-1)?.conflicts.has(option.product.id)) return 0;
  if (!affords(allowance, option.cost)) return 0;
  return quartersGained(podiums, option.helps) * ONE_QUARTER - ONE_ACTIVE + option.rank;
}

function sumOfGains(bids: readonly Bid[], from: number, count: number): number {
  let total = 0;
  for (let index = from; index < from + count; index++) total += bids[index]?.gain ?? 0;
  return total;
}

/**
 * Finds the best set by branch and bound. An active never adds more to a larger set than to a
 * smaller one, so the highest gains of a branch bound all that grows from it. The first descent
 * is the greedy choice, and is always finished.
 */
export function searchBestSet(start: SearchStart): { chosen: Option[]; cutShort: boolean } {
  const { options, podiums, allowance, places, budget } = start;
  const root: Branch = { chosen: [], merit: 0, podiums, allowance };
  let best = root;
  let work = 0;
  let cutShort = false;

  /** Recomputes the parent's gains for a branch, from an index on. Highest first. */
  function bidsFor(branch: Branch, earlier: readonly Bid[], from: number): Bid[] {
    const companions = sumOfGains(earlier, from, places - branch.chosen.length - 1);
    const needed = best.merit - branch.merit - companions;
    const bids: Bid[] = [];
    for (let index = from; index < earlier.length; index++) {
      const bid = earlier[index];
      if (!bid || bid.gain <= needed) break;
      work += podiums.length;
      const gain = gainOf(bid.option, branch);
      if (gain > Math.max(0, needed)) bids.push({ option: bid.option, gain });
    }
    return bids.sort((one, other) => other.gain - one.gain);
  }

  function explore(branch: Branch, earlier: readonly Bid[], from: number): void {
    if (branch.merit > best.merit) best = branch;
    const placesLeft = places - branch.chosen.length;
    if (placesLeft <= 0) return;

    const bids = bidsFor(branch, earlier, from);
    for (const [index, bid] of bids.entries()) {
      if (branch.merit + sumOfGains(bids, index, placesLeft) <= best.merit) return;
      cutShort ||= index > 0 && work > budget;
      if (cutShort) return;
      work += podiums.length;
      explore(grown(branch, bid), bids, index + 1);
    }
  }

  explore(
    root,
    options.map((option) => ({ option, gain: Infinity })),
    0,
  );
  return { chosen: best.chosen, cutShort };
}
