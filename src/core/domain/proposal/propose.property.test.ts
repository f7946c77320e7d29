import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  assessed,
  catalogueOf,
  mixOf,
  product,
  withLimits,
} from '../../../../tests/support/sample-catalogue';
import { emptyFormula, productIdsOf } from '../formula/formula';
import { fillOf, hasUnusualBaseVolume } from '../jar/jar';
import { scaleFormula } from '../jar/scale';
import { checkFormula } from '../safety/check-formula';
import { toTenths } from '../volume';
import { applyProposal } from './apply-proposal';
import { propose } from './propose';

const RUNS = { seed: 20_240_996, numRuns: 1000 };
const WEIGHTS = { LOW: 1, MEDIUM: 2, HIGH: 3 };
const JARS = [
  { baseSize: 44, maxVolumeSuggestion: 50, recommendedInput: 1, increment: 0.5 },
  { baseSize: 13.2, maxVolumeSuggestion: 15, recommendedInput: 0.3, increment: 0.1 },
  { baseSize: 26.5, maxVolumeSuggestion: 30, recommendedInput: 1, increment: 1 },
];

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 7 }, rare);
const rarely = (usual, rare) => mostly(fc.constant(usual), fc.constant(rare));
// Few distinct scores, so that ties are common.
const score = fc.oneof(
  { arbitrary: fc.constantFrom(0, 0, 1, 4, 5, 10), weight: 30 },
  fc.constant(-2),
);
const strength = (substanceId, percents) =>
  fc.constantFrom(...percents).map((percent) => ({ substanceId, percent }));

const facts = (percents) =>
  fc.record({
    scores: fc.record({ 1: score, 2: score, 3: score, 4: score, 5: score }),
    inOffer: rarely(true, false),
    retired: rarely(false, true),
    safety: fc
      .record({
        assessed: rarely(true, false),
        cautionIds: rarely([], [1]),
        maxSharePercent: fc.constantFrom(null, null, 0.9, 2, 5),
        conflictIds: fc.array(fc.integer({ min: 1, max: 20 }), { maxLength: 2 }),
        strengths: fc.tuple(strength(1, percents), strength(2, percents)),
      })
      .map((data) => assessed(data).safety),
  });

const consultations = fc
  .record({
    bases: fc.array(facts([0, 0, 0, 0.2, 0.4]), { minLength: 3, maxLength: 3 }),
    actives: fc.array(facts([0, 0, 0, 2, 10, 25]), { minLength: 4, maxLength: 13, size: 'max' }),
    priorities: fc.array(fc.constantFrom('LOW', 'MEDIUM', 'HIGH'), { minLength: 1, maxLength: 5 }),
    jar: fc.constantFrom(...JARS),
    client: fc.constantFrom(undefined, { cautionIds: [1], avoidedProductIds: [5] }),
  })
  .map(({ bases, actives, priorities, jar, client }) => ({
    catalogue: withLimits(
      catalogueOf([
        ...bases.map((rest, index) => product(index + 1, 'BASE', { ...rest, jarSizes: JARS })),
        ...actives.map((rest, index) => product(index + 4, 'ACTIVE', rest)),
      ]),
      { 1: 0.3, 2: 1 },
    ),
    conditions: priorities.map((priority, index) => ({ skinIndicatorId: index + 1, priority })),
    jarVolume: jar.maxVolumeSuggestion,
    client,
  }));

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const subsets = (items, most) =>
  items.reduce(
    (sets, item) => [...sets, ...sets.filter((s) => s.length < most).map((s) => [...s, item])],
    [[]],
  );

function isCandidate(item, { conditions, client }) {
  const suitsClient =
    !client || (item.safety.assessed && item.safety.cautionIds.length === 0 && item.id !== 5);
  const harms = conditions.some(({ skinIndicatorId }) => item.scores[skinIndicatorId] < 0);
  return item.inOffer && !item.retired && suitsClient && !harms;
}

/** Coverage, fewness and ranking, straight from their definitions. Higher is better. */
function meritOf(actives, conditions) {
  const over = (value) =>
    total(
      conditions.map(({ skinIndicatorId, priority }) => {
        const scores = actives.map((item) => item.scores[skinIndicatorId]).sort((a, b) => b - a);
        return WEIGHTS[priority] * value(scores);
      }),
    );
  return [over(([a = 0, b = 0, c = 0]) => a + b / 2 + c / 4), -actives.length, over(total)];
}

/** One step of each fits and passes the checks, and so it does with any of them taken out. */
function canBeMixed(actives, { base, jar }, catalogue) {
  return subsets(actives, 4).every((some) => {
    const baseVolume = jar.maxVolumeSuggestion - some.length * jar.increment;
    const lines = some.map((item) => [item, jar.increment]);
    const formula = mixOf([catalogue.products.get(base.productId), baseVolume], ...lines);
    return baseVolume >= jar.baseSize && checkFormula(formula, catalogue).warnings.length === 0;
  });
}

test('the actives equal the best of all sets, ties and pins included', () => {
  let compared = 0;
  fc.assert(
    fc.property(consultations, fc.subarray([4, 6, 7], { maxLength: 2 }), (request, wanted) => {
      const { catalogue, conditions } = request;
      const candidates = [...catalogue.products.values()].filter(
        (item) => item.kind === 'ACTIVE' && isCandidate(item, request),
      );
      const pins = candidates.filter((item) => wanted.includes(item.id));
      const proposal = propose({ ...request, pinnedIds: pins.map((pin) => pin.id) });
      const chosen = proposal.actives.map((line) => catalogue.products.get(line.productId));
      expect(chosen).toEqual(expect.arrayContaining(pins));
      if (!proposal.base || !canBeMixed(pins, proposal, catalogue)) return;

      const best = subsets(candidates, 4)
        .filter((set) => pins.every((pin) => set.includes(pin)))
        .map((set) => ({ set, merit: meritOf(set, conditions) }))
        .sort(({ merit: a }, { merit: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2])
        .find(({ set }) => canBeMixed(set, proposal, catalogue));
      expect(meritOf(chosen, conditions)).toEqual(best.merit);
      expect(proposal).toMatchObject({ coverage: best.merit[0], cutShort: false });
      compared += 1;
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(RUNS.numRuns / 2);
});

test('a proposal breaks no rule, even when it is cut short', () => {
  fc.assert(
    fc.property(consultations, fc.constantFrom(undefined, 0), (request, budget) => {
      const { catalogue, client, jarVolume } = request;
      const proposal = propose({ ...request, budget });
      const formula = applyProposal(proposal)(emptyFormula());

      expect(checkFormula(formula, catalogue, client)).toMatchObject({
        warnings: [],
        notAssessedIds: [],
        notCheckedIds: [],
      });
      for (const id of productIdsOf(formula)) {
        expect(isCandidate(catalogue.products.get(id), request)).toBe(true);
      }
      expect(proposal.actives.length).toBeLessThanOrEqual(proposal.base ? 4 : 0);
      for (const { volume } of proposal.actives) {
        expect(volume).toBeGreaterThan(0);
        expect(toTenths(volume) % toTenths(proposal.jar.increment)).toBe(0);
      }
      expect(fillOf(formula, catalogue.products).total).toBe(proposal.base ? jarVolume : 0);
      expect(hasUnusualBaseVolume(formula, catalogue.products)).toBe(false);
    }),
    RUNS,
  );
});

test('scaled to any jar, a proposal fills it and breaks no limit', () => {
  fc.assert(
    fc.property(consultations, fc.constantFrom(...JARS), (request, jar) => {
      const proposal = propose(request);
      fc.pre(proposal.base !== undefined);
      const { catalogue } = request;
      const scaled = scaleFormula(applyProposal(proposal)(emptyFormula()), { jar, catalogue });
      expect(fillOf(scaled.formula, catalogue.products).room).toBe(0);
      expect(scaled.findings.warnings).toEqual([]);
    }),
    RUNS,
  );
});
