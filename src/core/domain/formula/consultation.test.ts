import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterStep, MAX_STEPS, withEdit, type Consultation } from './consultation';
import { emptyFormula } from './formula';
import { setClient, setComment, toggleCondition, type FormulaEdit } from './formula-edits';

const ONE = '11111111-1111-4111-8111-111111111111';
const OTHER = '22222222-2222-4222-8222-222222222222';
const EMPTY: Consultation = { content: emptyFormula(), stage: null };
const edited = (before: Consultation, edit: FormulaEdit, group?: string) =>
  withEdit(before, edit(before.content), { group });

test('undo passes each earlier state in turn, and redo each later one', () => {
  const ids = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: MAX_STEPS });
  const property = fc.property(ids, (toggled) => {
    let work = EMPTY;
    const states = [work.content];
    for (const id of toggled) states.push((work = edited(work, toggleCondition(id))).content);
    for (const state of states.toReversed()) {
      expect(work.content).toEqual(state);
      work = afterStep(work, 'undo');
    }
    for (const state of states) {
      expect(work.content).toEqual(state);
      work = afterStep(work, 'redo');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('typing is one step, and a new edit ends what could be redone', () => {
  const typed = edited(
    edited(EMPTY, setComment('wash', 'a'), 'wash'),
    setComment('wash', 'ab'),
    'wash',
  );
  const undone = afterStep(typed, 'undo');
  expect(undone.content).toEqual(EMPTY.content);
  expect(edited(undone, toggleCondition(1)).steps?.redo).toEqual([]);
});

test('undo never changes the client, and another client inherits no steps', () => {
  const named = edited(edited(EMPTY, toggleCondition(1)), setClient(ONE));
  expect(afterStep(named, 'undo').content).toEqual({ ...EMPTY.content, clientUuid: ONE });

  const noted = edited(edited(named, setComment('wash', 'private')), setComment('wash', ''));
  expect(JSON.stringify(edited(noted, setClient(OTHER)))).not.toContain('private');
});
