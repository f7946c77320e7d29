import { expect, test } from 'vitest';
import { cautionsToAskAgain } from './passing-cautions';

const CAUTIONS = [
  { id: 1, nameKey: 'pregnancy', passes: true },
  { id: 2, nameKey: 'allergy' },
  { id: 3, nameKey: 'retired', passes: true, retired: true },
];
const card = { cautionIds: [], createdDate: '2026-03-02T12:00' };

test.each([
  ['on the day that the card was imported or first synced', {}, '2026-03-02', [1]],
  ['at a later visit', {}, '2026-04-06', [1]],
  ['of a client who has a retired one', { cautionIds: [2, 3] }, '2026-04-06', [1, 3]],
  ['once it was answered that day', { cautionsAskedOn: ['2026-04-06'] }, '2026-04-06', []],
  ['after a clock that ran ahead', { cautionsAskedOn: ['2036-01-01'] }, '2026-04-06', [1]],
])('what is asked %s', (_, details, today, ids) => {
  const asked = cautionsToAskAgain({ ...card, ...details }, CAUTIONS, today);
  expect(asked.map(({ id }) => id)).toEqual(ids);
});
