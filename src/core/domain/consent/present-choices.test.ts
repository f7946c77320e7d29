import { expect, test } from 'vitest';
import { presentChoices } from './present-choices';

const signature = { kind: 'typed', name: 'Ada' } as const;
const ALL = { healthData: true, photos: true, statistics: true };
const signed = (uuid, seenUuids = [], choices = ALL) => ({ uuid, seenUuids, choices, signature });
const withdrawn = (uuid, seenUuids = [], choices = { photos: false }) => ({
  uuid,
  seenUuids,
  choices,
  signature: null,
});

test.each([
  ['nothing', [], 'unasked'],
  ['a yes', [signed('a')], 'given'],
  ['a yes without a signature', [{ ...signed('a'), signature: null }], 'unasked'],
  ['a withdrawal', [signed('a'), withdrawn('b', ['a'])], 'refused'],
  ['a yes after a withdrawal', [withdrawn('a'), signed('b', ['a'])], 'given'],
  ['a yes and a withdrawal on two tablets', [withdrawn('a'), signed('b')], 'refused'],
  [
    'two withdrawals that no one yes has seen',
    [withdrawn('a'), withdrawn('b'), signed('c', ['a']), signed('d', ['b'])],
    'refused',
  ],
])('reads %s in any order', (_, records, choice) => {
  expect(presentChoices(records, null).photos).toBe(choice);
  expect(presentChoices(records.toReversed(), null).photos).toBe(choice);
});

test('a withdrawal leaves the other purposes as they were', () => {
  expect(presentChoices([signed('a'), withdrawn('b', ['a'])], null)).toEqual({
    healthData: 'given',
    photos: 'refused',
    statistics: 'given',
  });
});

test('a consent on paper counts for health data alone, and never against a no', () => {
  expect(presentChoices([], '2026-03-02')).toEqual({
    healthData: 'given',
    photos: 'unasked',
    statistics: 'unasked',
  });
  const withdrawal = withdrawn('a', [], { healthData: false });
  expect(presentChoices([withdrawal], '2999-01-01').healthData).toBe('refused');
});
