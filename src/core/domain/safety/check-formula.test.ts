import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  assessed,
  catalogueOf,
  formulaAfter,
  indicator,
  mixOf,
  product,
  withLimits,
} from '../../../../tests/support/sample-catalogue';
import { SafetyDataSchema } from '../catalogue/safety-data';
import { toggleCondition, toggleProduct } from '../formula/formula-edits';
import { stillAcknowledged, unacknowledged } from './acknowledgements';
import { checkFormula } from './check-formula';
import { suitabilityOf } from './suitability';
import { AcknowledgementsSchema, warningsAbout } from './warning';

const [PREGNANCY, NUTS, VITAMIN_A] = [1, 2, 1];
const vitaminA = (percent) => [{ substanceId: VITAMIN_A, percent }];

const base = product(1, 'BASE', assessed());
const retinol = product(2, 'ACTIVE', assessed({ cautionIds: [PREGNANCY], strengths: vitaminA(2) }));
const ester = product(3, 'ACTIVE', assessed({ strengths: vitaminA(2.2) }));
const acid = product(4, 'ACTIVE', assessed({ maxSharePercent: 7, conflictIds: [retinol.id] }));
const unknown = product(5, 'ACTIVE');
const almondWash = product(6, 'CLEANING', assessed({ cautionIds: [NUTS], conflictIds: [acid.id] }));
const catalogue = withLimits(
  catalogueOf(
    [base, retinol, ester, acid, unknown, almondWash],
    [indicator(1), indicator(2, { category: 'DISEASE' })],
  ),
  { [VITAMIN_A]: 0.3 },
);

const clientWith = (cautionIds, avoidedProductIds = []) => ({ cautionIds, avoidedProductIds });
const warningsOf = (...lines) => checkFormula(mixOf(...lines), catalogue).warnings;

describe('a client', () => {
  test.each([
    [retinol, clientWith([PREGNANCY, NUTS]), { verdict: 'AVOID', cautionIds: [PREGNANCY] }],
    [unknown, clientWith([], [unknown.id]), { verdict: 'AVOID', onHerList: true }],
    [unknown, clientWith([NUTS]), { verdict: 'NOT_ASSESSED' }],
    [unknown, clientWith([]), { verdict: 'NO_OBJECTION' }],
    [retinol, clientWith([NUTS]), { verdict: 'NO_OBJECTION' }],
    [retinol, undefined, { verdict: 'NO_OBJECTION' }],
  ])('gets a verdict with its reason (%#)', (item, client, expected) => {
    expect(suitabilityOf(item, client)).toMatchObject(expected);
  });

  test('is warned of a caution even where the assessment is unfinished', () => {
    const draft = product(9, 'ACTIVE', assessed({ assessed: false, cautionIds: [NUTS] }));
    expect(suitabilityOf(draft, clientWith([NUTS])).verdict).toBe('AVOID');
  });

  test('is checked against the jar and the ready products alike', () => {
    const cream = mixOf([base, 48], [retinol, 1], [unknown, 1]);
    const formula = toggleProduct(almondWash, catalogue.products)(cream);
    expect(checkFormula(formula, catalogue, clientWith([PREGNANCY, NUTS], [1]))).toMatchObject({
      warnings: [
        { kind: 'AVOIDED', productId: base.id },
        { kind: 'CAUTION', productId: retinol.id, cautionId: PREGNANCY, percent: 2 },
        { kind: 'CAUTION', productId: almondWash.id, cautionId: NUTS, percent: 100 },
      ],
      notAssessedIds: [unknown.id],
      notCheckedIds: [],
    });
  });
});

describe('the mix', () => {
  test('may lie exactly on a limit, where floating point would overshoot', () => {
    expect((3.5 / 50) * 100).toBeGreaterThan(7);
    expect(warningsOf([base, 46.5], [acid, 3.5])).toEqual([]);
    expect(warningsOf([base, 42.5], [retinol, 7.5])).toEqual([]);
  });

  test('takes shares of the volume mixed, not of the jar', () => {
    expect(warningsOf([base, 46.4], [acid, 3.5])).toEqual([
      { kind: 'OVERDOSE', productId: acid.id, percent: 7.0141, limitPercent: 7 },
    ]);
  });

  test('adds up a product that stands on two lines', () => {
    expect(warningsOf([base, 46], [acid, 2], [acid, 2])).toMatchObject([{ percent: 8 }]);
  });

  test('sums a substance over its sources, and shows on the line of each', () => {
    const warnings = warningsOf([base, 42], [retinol, 4], [ester, 4]);
    expect(warnings).toMatchObject([{ kind: 'SUBSTANCE', productIds: [2, 3], percent: 0.336 }]);
    expect(warningsAbout(ester.id, warnings)).toEqual(warnings);
    expect(warningsAbout(base.id, warnings)).toEqual([]);
  });

  test('has one conflict per pair, in either order, and none with a ready product', () => {
    const conflict = [{ kind: 'CONFLICT', productIds: [retinol.id, acid.id] }];
    expect(warningsOf([base, 44], [acid, 1], [retinol, 1])).toEqual(conflict);
    expect(warningsOf([base, 44], [retinol, 1], [acid, 1])).toEqual(conflict);
    const washed = toggleProduct(almondWash, catalogue.products)(mixOf([base, 44], [acid, 1]));
    expect(checkFormula(washed, catalogue).warnings).toEqual([]);
  });

  test('copes with no volume at all, and with a product that the catalogue has lost', () => {
    expect(warningsOf([base, 0], [acid, 0])).toEqual([]);
    expect(warningsOf([product(99, 'BASE'), 47], [acid, 3])).toEqual([]);
  });
});

test('a disease adds a note to see a doctor', () => {
  const formula = formulaAfter(toggleCondition(1), toggleCondition(2));
  expect(checkFormula(formula, catalogue).seeDoctorIds).toEqual([2]);
});

describe('an acknowledgement', () => {
  const stored = JSON.stringify(warningsOf([base, 45], [acid, 5]));
  const kept = v.parse(AcknowledgementsSchema, JSON.parse(stored));

  test('covers the same warning and a milder one, which is kept with its new figure', () => {
    expect(unacknowledged(warningsOf([acid, 10], [base, 90]), kept)).toEqual([]);
    expect(stillAcknowledged(warningsOf([base, 46], [acid, 4]), kept)).toMatchObject([
      { percent: 8 },
    ]);
  });

  test.each([
    ['more active', warningsOf([base, 45], [acid, 5.1])],
    ['less base', warningsOf([base, 44.9], [acid, 5])],
    ['a tighter limit', [{ ...kept[0], limitPercent: 6 }]],
    ['another product', [{ ...kept[0], productId: 9 }]],
  ])('does not cover %s', (_, warnings) => {
    expect(unacknowledged(warnings, kept)).toHaveLength(1);
    expect(stillAcknowledged(warnings, kept)).toEqual([]);
  });

  test('of a caution does not cover a higher dose', () => {
    const at = (volume) =>
      checkFormula(mixOf([base, 44], [retinol, volume]), catalogue, clientWith([PREGNANCY]));
    expect(unacknowledged(at(1).warnings, at(2).warnings)).toEqual([]);
    expect(unacknowledged(at(2).warnings, at(1).warnings)).toHaveLength(1);
  });
});

test.each([
  { maxSharePercent: 101 },
  { maxSharePercent: -1 },
  { maxSharePercent: 0.00001 },
  { strengths: [...vitaminA(1), ...vitaminA(2)] },
])('safety data refuses %j', (data) => {
  expect(v.safeParse(SafetyDataSchema, data).success).toBe(false);
});
