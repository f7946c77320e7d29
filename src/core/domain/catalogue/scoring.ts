import type { Condition, Portion, Priority } from '../formula/formula';
import { toTenths } from '../volume';
import { scoreOf, type Catalogue, type Product, type ProductKind } from './catalogue';

// Each rule divides two whole numbers once, last, so a score that lies on a threshold equals it.

export const PRIORITY_WEIGHTS: Record<Priority, number> = { LOW: 1, MEDIUM: 2, HIGH: 3 };

function weightedPercent(terms: readonly { weight: number; score: number }[]): number {
  let weights = 0;
  let weightedScores = 0;
  for (const { weight, score } of terms) {
    weights += weight;
    weightedScores += weight * score;
  }
  return weights === 0 ? 0 : (weightedScores * 10) / weights;
}

/** How well a product suits the chosen conditions, from -100 to 100. */
export function rankingScore(product: Product, conditions: readonly Condition[]): number {
  return weightedPercent(
    conditions.map(({ skinIndicatorId, priority }) => ({
      weight: PRIORITY_WEIGHTS[priority],
      score: scoreOf(product, skinIndicatorId),
    })),
  );
}

export function isSuggested(kind: ProductKind, score: number): boolean {
  switch (kind) {
    case 'BASE':
      return score > 10;
    case 'ACTIVE':
    case 'CARE':
      return score > 20;
    case 'CLEANING':
      return score >= 0;
    case 'COLOR':
      return false;
  }
}

export const isBadProduct = (score: number): boolean => score <= -10;

/** What the jar as a whole does for one indicator, weighted by volume, from -100 to 100. */
export function mixScore(
  portions: readonly Portion[],
  indicatorId: number,
  products: Catalogue['products'],
): number {
  return weightedPercent(
    portions.map(({ productId, volume }) => {
      const product = products.get(productId);
      return { weight: toTenths(volume), score: product ? scoreOf(product, indicatorId) : 0 };
    }),
  );
}

export const isNotableMixScore = (score: number): boolean => score > 40 || score < -10;

/** A single score as the knowledge pages show it, from -100 to 100. */
export const knowledgeValue = (score: number): number => score * 10;
export const isNotableKnowledge = (value: number): boolean => value >= 40 || value < 0;
