import { groupBy, groupByEach } from '../groups';
import { SEVERITIES } from '../visit/visit';
import { criticalValue, fitWithinGroups, type Coefficient } from './least-squares';
import type { FollowUp } from './usage';
import { roundCount, shownCells } from './withhold';

/** The work grows with the cube of this. The rarer products of a condition share one column. */
const MAX_COLUMNS = 150;
/** Below it, a figure rests on the few clients whose jars tell two products apart. */
const LEAST_INFORMATION = 4;
const LEAST_FREEDOM = 10;
/** Of the brands whose scores are all sound, at most this share sees any flag. */
const FALSE_ALARMS = 0.03;
/** A score may be off by this many points without a flag. */
const TOLERANCE = 2;
/** Steps of severity. Where nothing works at all, a high score still promises something. */
const LEAST_WORTH_OF_A_POINT = 0.02;

/** What a product adds to the change in severity. Below zero is better. */
export interface Effect extends Coefficient {
  productId: number;
  indicatorId: number;
  isBase: boolean;
  clients: number;
}

export interface Outcome extends Pick<Effect, 'productId' | 'indicatorId' | 'isBase' | 'clients'> {
  score: number;
  change: number;
  /** The 95% interval of the change. */
  low: number;
  high: number;
  flag: 'WORSE' | 'BETTER' | null;
}

function effectsOn(indicatorId: number, followUps: FollowUp[]): Effect[] {
  const idsOf = ({ baseIds, activeIds }: FollowUp): number[] => [...baseIds, ...activeIds];
  const commonest = [...groupByEach(followUps, idsOf)]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, MAX_COLUMNS);
  const rareColumn = SEVERITIES.length;
  const columns = new Map(commonest.map(([id], index) => [id, rareColumn + 1 + index]));
  const salons = [...groupBy(followUps, ({ salonId }) => salonId).values()].map((ofSalon) =>
    ofSalon.map((each) => ({
      columns: [each.before, ...new Set(idsOf(each).map((id) => columns.get(id) ?? rareColumn))],
      outcome: each.after - each.before,
    })),
  );
  const fit = fitWithinGroups(salons, rareColumn + 1 + columns.size);
  const baseIds = new Set(followUps.flatMap((each) => each.baseIds));
  const include = (isBase: boolean): void =>
    columns.forEach((column, id) => baseIds.has(id) === isBase && fit.include(column));
  const effects = (isBase: boolean): Effect[] =>
    [...shownCells(followUps, (each) => (isBase ? each.baseIds : each.activeIds))].flatMap(
      ([productId, { length: clients }]) => {
        const column = columns.get(productId);
        if (column === undefined || baseIds.has(productId) !== isBase) return [];
        return { productId, indicatorId, isBase, clients, ...fit.coefficientOf(column) };
      },
    );

  [...SEVERITIES, rareColumn].forEach(fit.include);
  include(false);
  // Every jar has a base, so each is set against all the others before they join the model.
  const ofBases = effects(true);
  include(true);
  return [...ofBases, ...effects(false)];
}

/**
 * Compares clients with and without each product, at the same starting severity, in the same salon
 * and with the same other products. No score goes in, so editing one reveals nothing.
 */
export function estimateEffects(followUps: readonly FollowUp[]): Effect[] {
  return [...groupBy(followUps, ({ indicatorId }) => indicatorId)]
    .flatMap(([indicatorId, cell]) => effectsOn(indicatorId, cell))
    .filter(
      (each) => each.information >= LEAST_INFORMATION && each.degreesOfFreedom >= LEAST_FREEDOM,
    )
    .sort((one, other) => one.productId - other.productId || one.indicatorId - other.indicatorId);
}

const toTenth = (value: number): number => Math.round(value * 10) / 10 || 0;

/**
 * Scores have no unit, so the brand's actives together say what a point is worth. One is flagged
 * if even its widest interval misses that. A base has only other bases to compare with, and never is.
 */
export function judgeScores(
  effects: readonly Effect[],
  scoreOf: (of: Effect) => number,
): Outcome[] {
  const actives = effects.filter(({ isBase }) => !isBase);
  const weighted = (term: (effect: Effect) => number): number =>
    actives.reduce((all, each) => all + each.information * scoreOf(each) * term(each), 0);
  const fitted = weighted(({ value }) => -value) / weighted(scoreOf) || 0;
  const worth = Math.max(LEAST_WORTH_OF_A_POINT, fitted);

  return effects.map((effect) => {
    const { productId, indicatorId, isBase, value, standardError, degreesOfFreedom } = effect;
    const margin = (chance: number): number =>
      criticalValue(chance / 2, degreesOfFreedom) * standardError;
    const score = scoreOf(effect);
    const shortfall = value + worth * score;
    const isFlagged =
      !isBase && Math.abs(shortfall) > worth * TOLERANCE + margin(FALSE_ALARMS / actives.length);
    const direction = shortfall > 0 ? 'WORSE' : 'BETTER';
    return {
      productId,
      indicatorId,
      isBase,
      clients: roundCount(effect.clients),
      score,
      change: toTenth(value),
      low: toTenth(value - margin(0.05)),
      high: toTenth(value + margin(0.05)),
      flag: isFlagged ? direction : null,
    };
  });
}
