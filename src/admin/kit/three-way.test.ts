import { expect, test } from 'vitest';
import { changesOf, merge } from './three-way';

test('a merge keeps my edits and takes their other changes', () => {
  const merged = merge<Record<string, unknown>>({
    opened: { version: 1, names: { en: 'a', de: 'b' }, jars: [1], scores: { 1: 1, 2: 2, 3: 3 } },
    mine: { version: 1, names: { en: 'mine', de: 'b' }, jars: [1], scores: { 1: 5, 3: 3 } },
    theirs: { version: 2, names: { en: 'x', de: 'y' }, jars: [1, 2], scores: { 1: 1, 2: 2, 4: 4 } },
  });
  expect(merged).toEqual({
    version: 2,
    names: { en: 'mine', de: 'y' },
    jars: [1, 2],
    scores: { 1: 5, 4: 4 },
  });
});

test('the changes are theirs, with mine only where we disagree', () => {
  const facts = (values: Record<string, string>) =>
    Object.entries(values).map(([label, value]) => ({ label, value }));
  expect(
    changesOf({
      opened: facts({ onlyMine: '1', both: '1', agreed: '1', removed: '1' }),
      mine: facts({ onlyMine: '2', both: '2', agreed: '2', removed: '1' }),
      theirs: facts({ onlyMine: '1', both: '3', agreed: '2', added: '4' }),
    }),
  ).toEqual([
    { label: 'both', before: '1', theirs: '3', mine: '2' },
    { label: 'agreed', before: '1', theirs: '2' },
    { label: 'removed', before: '1', theirs: '' },
    { label: 'added', before: '', theirs: '4' },
  ]);
});

test.each([
  { opened: [], mine: [1], theirs: [2], merged: [2, 1] },
  { opened: [1, 2], mine: [2], theirs: [1, 2, 3], merged: [2, 3] },
  { opened: [1, 2], mine: [1, 2, 3], theirs: [1, 3], merged: [1, 3] },
  { opened: [{ ml: 1 }], mine: [{ ml: 2 }], theirs: [{ ml: 3 }], merged: [{ ml: 2 }] },
])('sets merge, and rows do not: $mine and $theirs', ({ merged, ...versions }) => {
  expect(merge<unknown[]>(versions)).toEqual(merged);
});
