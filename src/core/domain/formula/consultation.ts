import * as v from 'valibot';
import type { Proposal } from '../proposal/propose';
import { FormulaContentSchema, type FormulaContent } from './formula';

/** How many steps can be undone. */
export const MAX_STEPS = 50;

/** Undoing never touches the client or the answers to warnings, which are about today. */
const NEVER_UNDONE = [
  'clientUuid',
  'acknowledgements',
  'furtherAcknowledgements',
  'pdfOptions',
] as const;
const StandingSchema = v.pick(FormulaContentSchema, NEVER_UNDONE);
type Choices = Omit<FormulaContent, (typeof NEVER_UNDONE)[number]>;

export interface Proposed {
  proposal: Proposal;
  /** The size that was asked for. */
  jarVolume: number;
}

export interface StepNote {
  /** Edits of one group that follow each other, such as a comment's keys, are one step. */
  group?: string;
  /** Given if the edit is a proposal. */
  proposed?: Proposed;
}

/** The state on the other side of a step, and the stage at which the step was taken. */
export interface Step extends StepNote {
  choices: Choices;
  stage: string | null;
}

/** A formula with the work around it. Drafts of release 0.2.0 have only the first two fields. */
export interface Consultation {
  content: FormulaContent;
  /** Where to continue. */
  stage: string | null;
  /** The products that a proposal must keep. */
  pinnedIds?: number[];
  /** The products that a proposal must do without, since they hold the suspects of a reaction. */
  leftOutIds?: number[];
  /** The last proposal, while its conditions and its client stand. */
  proposed?: Proposed;
  /** The nearest step is the last of each list. */
  steps?: Record<Direction, Step[]>;
}

export type Direction = 'undo' | 'redo';

function choicesOf(content: FormulaContent): Choices {
  // Not parsed: the steps share the lists that an edit left alone, in the store too.
  const choices: Choices & Partial<FormulaContent> = { ...content };
  for (const field of NEVER_UNDONE) delete choices[field];
  return choices;
}

const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** The consultation after an edit, which can then be undone. */
export function withEdit(
  before: Consultation,
  content: FormulaContent,
  { group, proposed }: StepNote = {},
): Consultation {
  const { undo, redo } = before.steps ?? { undo: [], redo: [] };
  if (content.clientUuid !== before.content.clientUuid) {
    // Nothing that was written about one client may stay hidden in another's consultation.
    const steps = before.content.clientUuid === null ? before.steps : undefined;
    return { ...before, content, steps, proposed: undefined, leftOutIds: undefined };
  }
  const choices = choicesOf(before.content);
  if (isSame(choices, choicesOf(content))) {
    return { ...before, content, proposed: proposed ?? before.proposed };
  }

  const continues = group !== undefined && redo.length === 0 && undo.at(-1)?.group === group;
  const step = { choices, stage: before.stage, group, proposed: before.proposed };
  const isSameCase = isSame(
    choices.skinIndicatorWithPriorityDtos,
    content.skinIndicatorWithPriorityDtos,
  );
  return {
    ...before,
    content,
    proposed: proposed ?? (isSameCase ? before.proposed : undefined),
    steps: { undo: continues ? undo : [...undo, step].slice(-MAX_STEPS), redo: [] },
  };
}

/** The consultation one step back or on. Without such a step, it stays as it is. */
export function afterStep(before: Consultation, direction: Direction): Consultation {
  const step = before.steps?.[direction].at(-1);
  if (!before.steps || !step) return before;
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  const wayBack = { ...step, choices: choicesOf(before.content), proposed: before.proposed };
  const steps = { ...before.steps };
  steps[direction] = steps[direction].slice(0, -1);
  steps[opposite] = [...steps[opposite], wayBack];
  const content = { ...step.choices, ...v.parse(StandingSchema, before.content) };
  return { ...before, content, steps, proposed: step.proposed };
}
