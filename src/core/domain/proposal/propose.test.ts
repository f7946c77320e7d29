import { expect, test } from 'vitest';
import {
  assessed,
  catalogueOf,
  formulaAfter,
  product,
  withLimits,
} from '../../../../tests/support/sample-catalogue';
import { setComment, toggleCondition } from '../formula/formula-edits';
import { applyProposal } from './apply-proposal';
import { propose } from './propose';

const conditions = [1, 2, 3].map((skinIndicatorId) => ({ skinIndicatorId, priority: 'MEDIUM' }));
const scoring = (id, kind, [a = 0, b = 0, c = 0], rest = {}) =>
  product(id, kind, { scores: { 1: a, 2: b, 3: c }, ...assessed(), ...rest });
const base = scoring(1, 'BASE', [1]);
const proposeFrom = (products, rest = {}) =>
  propose({ catalogue: catalogueOf(products), conditions, jarVolume: 50, ...rest });
const dosesOf = ({ actives }) =>
  Object.fromEntries(actives.map(({ productId, volume }) => [productId, volume]));

test('a specialist beats a fourth all-rounder that ranks higher', () => {
  const allRounders = [2, 3, 4, 5].map((id) => scoring(id, 'ACTIVE', [6, 6]));
  const proposal = proposeFrom([base, ...allRounders, scoring(6, 'ACTIVE', [0, 0, 7])]);
  expect(Object.keys(dosesOf(proposal))).toEqual(['2', '3', '4', '6']);
  expect(proposal.coverage).toBe(2 * (10.5 + 10.5 + 7));
});

test('the room is shared by contribution, and evenly between equals', () => {
  const first = scoring(2, 'ACTIVE', [10]);
  expect(dosesOf(proposeFrom([base, first, scoring(3, 'ACTIVE', [0, 5])]))).toEqual({ 2: 4, 3: 2 });
  expect(dosesOf(proposeFrom([base, first, scoring(3, 'ACTIVE', [10])]))).toEqual({ 2: 3, 3: 3 });
});

test('what a limit denies one active goes to the others, and then to the base', () => {
  const capped = scoring(2, 'ACTIVE', [10], assessed({ maxSharePercent: 2.9 }));
  const other = scoring(3, 'ACTIVE', [0, 1]);
  expect(dosesOf(proposeFrom([base, capped, other]))).toEqual({ 2: 1, 3: 5 });
  expect(proposeFrom([base, capped]).base).toEqual({ productId: 1, volume: 49 });
});

test('it says what each product is for, and what nothing addresses', () => {
  const proposal = proposeFrom([base, scoring(2, 'ACTIVE', [3, 9]), scoring(3, 'CLEANING', [])]);
  expect(proposal.purposes).toEqual([
    { productId: 1, indicatorIds: [1] },
    { productId: 2, indicatorIds: [2, 1] },
    { productId: 3, indicatorIds: [] },
  ]);
  expect(proposal.unaddressedIds).toEqual([3]);
});

test.each([
  ['NONE_IN_OFFER', [5], { inOffer: false }],
  ['NONE_IN_OFFER', [5], { retired: true }],
  ['ALL_HARM', [10, 10, -1], {}],
  ['CLIENT_MUST_AVOID', [5], assessed({ cautionIds: [1] })],
  ['NOT_ASSESSED', [5], { safety: undefined }],
  ['NONE_HELPS', [0], {}],
])('a missing care product is explained by %s', (gap, scores, rest) => {
  const client = { cautionIds: [1], avoidedProductIds: [] };
  const proposal = proposeFrom([base, scoring(2, 'CARE', scores, rest)], { client });
  expect(proposal).toMatchObject({ careIds: [], gaps: { care: gap } });
});

test('without a base it proposes no actives', () => {
  expect(proposeFrom([scoring(1, 'BASE', [-1]), scoring(2, 'ACTIVE', [9])])).toMatchObject({
    base: undefined,
    actives: [],
    gaps: { base: 'ALL_HARM', actives: 'NO_BASE' },
  });
});

test('ties go by name', () => {
  const twins = [base, scoring(2, 'BASE', [1]), scoring(3, 'CARE', [4]), scoring(4, 'CARE', [4])];
  const proposal = proposeFrom(twins, { compareNames: (one, other) => other.id - one.id });
  expect(proposal).toMatchObject({ base: { productId: 2 }, careIds: [4] });
});

test('of two sets with equal coverage, the better-ranked one wins', () => {
  const rivals = assessed({ conflictIds: [4, 5] });
  const greedy = [scoring(2, 'ACTIVE', [10], rivals), scoring(3, 'ACTIVE', [0, 2], rivals)];
  const proposal = proposeFrom([
    base,
    ...greedy,
    scoring(4, 'ACTIVE', [8]),
    scoring(5, 'ACTIVE', [8]),
  ]);
  expect(dosesOf(proposal)).toEqual({ 4: 3, 5: 3 });
});

test.each([
  ['conflict', { conflictIds: [2, 3, 4, 5] }],
  ['share a limit', { strengths: [{ substanceId: 1, percent: 100 }] }],
])('a weak active gets its place when the stronger ones %s', (_, safety) => {
  const strong = [2, 3, 4, 5].map((id) => scoring(id, 'ACTIVE', [9], assessed(safety)));
  const catalogue = withLimits(catalogueOf([base, ...strong, scoring(6, 'ACTIVE', [2])]), { 1: 1 });
  expect(dosesOf(propose({ catalogue, conditions, jarVolume: 50 }))).toHaveProperty('6');
});

test('pins of every kind stay in, even harmful ones', () => {
  const better = ['BASE', 'CLEANING', 'CARE'].map((kind, index) => scoring(index + 6, kind, [9]));
  const pins = ['BASE', 'ACTIVE', 'CLEANING', 'CARE', 'COLOR'].map((kind, index) =>
    scoring(index + 1, kind, [-5]),
  );
  expect(proposeFrom([...better, ...pins], { pinnedIds: [1, 2, 3, 4, 5, 99] })).toMatchObject({
    base: { productId: 1, volume: 49.5 },
    actives: [{ productId: 2, volume: 0.5 }],
    cleanserIds: [3],
    careIds: [4, 5],
  });
});

test('five pinned actives all stay, and none is added', () => {
  const actives = [2, 3, 4, 5, 6, 7].map((id) => scoring(id, 'ACTIVE', [id]));
  const proposal = proposeFrom([base, ...actives], { pinnedIds: [2, 3, 4, 5, 6] });
  expect(Object.keys(dosesOf(proposal))).toEqual(['2', '3', '4', '5', '6']);
});

test('the best base gives way to a pinned active that conflicts with it', () => {
  const pin = scoring(3, 'ACTIVE', [5], assessed({ conflictIds: [2] }));
  const proposal = proposeFrom([base, scoring(2, 'BASE', [9]), pin], { pinnedIds: [3] });
  expect(proposal.base.productId).toBe(1);
});

test('cut short, it returns the greedy choice and says so', () => {
  const trap = scoring(2, 'ACTIVE', [6, 6], assessed({ conflictIds: [3, 4] }));
  const products = [base, trap, scoring(3, 'ACTIVE', [10]), scoring(4, 'ACTIVE', [0, 10])];
  expect(proposeFrom(products)).toMatchObject({ coverage: 40, cutShort: false });
  expect(proposeFrom(products, { budget: 0 })).toMatchObject({ coverage: 24, cutShort: true });
});

test('a thousand equal actives do not exhaust the budget', () => {
  const clones = Array.from({ length: 1000 }, (_, index) => scoring(index + 2, 'ACTIVE', [9, 9]));
  const proposal = proposeFrom([base, ...clones]);
  expect(proposal.cutShort).toBe(false);
  expect(dosesOf(proposal)).toEqual({ 2: 2, 3: 2, 4: 2 });
});

test('applying it keeps the conditions and the comments', () => {
  const before = formulaAfter(toggleCondition(1), setComment('cream', 'Thinly'));
  expect(applyProposal(proposeFrom([base]))(before)).toMatchObject({
    skinIndicatorWithPriorityDtos: before.skinIndicatorWithPriorityDtos,
    specialMixedProducts: { comment: 'Thinly', baseProducts: [{ productId: 1, volume: 50 }] },
    jarBaseSize: 44,
  });
});
