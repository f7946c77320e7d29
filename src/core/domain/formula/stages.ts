import { portionsOf, type FormulaContent } from './formula';

export const STAGES = [
  'CONDITIONS',
  'PERSONALIZED_SUGGESTIONS',
  'PERSONALIZED',
  'WASH',
  'READY',
  'FORMULA',
] as const;
export type Stage = (typeof STAGES)[number];

export const hasCream = (formula: FormulaContent): boolean => portionsOf(formula).length > 0;

/** Where going to a stage ends: an empty jar has no volumes to set. */
export function resolveStage(stage: Stage, formula: FormulaContent): Stage {
  return stage === 'PERSONALIZED' && !hasCream(formula) ? 'PERSONALIZED_SUGGESTIONS' : stage;
}

/** Undefined at the last stage, and at the suggestions while the jar is empty. */
export function nextStage(stage: Stage, formula: FormulaContent): Stage | undefined {
  if (stage === 'CONDITIONS' && formula.skinIndicatorWithPriorityDtos.length === 0) {
    return resolveStage('PERSONALIZED', formula);
  }
  if (stage === 'PERSONALIZED_SUGGESTIONS' && !hasCream(formula)) return undefined;
  return STAGES[STAGES.indexOf(stage) + 1];
}

export function previousStage(stage: Stage, formula: FormulaContent): Stage | undefined {
  const previous = STAGES[STAGES.indexOf(stage) - 1];
  return previous && resolveStage(previous, formula);
}

/** Warnings bar each step forward past the volumes. Before those, the doses are not yet set. */
export function needsAcknowledging(from: Stage, to: Stage): boolean {
  return STAGES.indexOf(to) > Math.max(STAGES.indexOf(from), STAGES.indexOf('PERSONALIZED'));
}
