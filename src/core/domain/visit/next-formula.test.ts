import { expect, test } from 'vitest';
import {
  assessed,
  catalogueOf,
  indicator,
  mixOf,
  product,
} from '../../../../tests/support/sample-catalogue';
import { starterCatalogue } from '../../../../tests/support/starter-catalogue';
import { emptyFormula, portionsOf } from '../formula/formula';
import { batchContentOf } from '../jar/batch';
import { applyProposal } from '../proposal/apply-proposal';
import { propose } from '../proposal/propose';
import { checkFormula } from '../safety/check-formula';
import { sumVolumes } from '../volume';
import { adviceOn, lastUsed, productsToKeep } from './next-formula';
import { progressAt } from './progress';
import { emptyVisit } from './visit';

const [DRY, RED] = [1, 2];
const CLIENT = '3f2c1b9e-8d4a-4c57-9b1e-2a6f0c7d5e34';
const base = product(10, 'BASE', assessed());
const forDry = product(11, 'ACTIVE', { scores: { [DRY]: 3 }, ...assessed() });
const forRed = product(12, 'ACTIVE', { scores: { [RED]: 3 }, ...assessed() });
const untried = product(13, 'ACTIVE', {
  scores: { [RED]: 2 },
  ...assessed({ maxSharePercent: 2 }),
});
const catalogue = catalogueOf([base, forDry, forRed, untried], [indicator(DRY), indicator(RED)]);
const chosen = (...ids: number[]) => ids.map((id) => ({ skinIndicatorId: id, priority: 'MEDIUM' }));
const last = {
  ...mixOf([base, 44], [forDry, 3], [forRed, 3]),
  skinIndicatorWithPriorityDtos: chosen(DRY, RED),
};
const went = (skinIndicatorId: number, from: number, severity: number) => ({
  skinIndicatorId,
  baseline: { day: '2026-03-02', severity: from },
  severity,
});
const review = {
  last,
  catalogue,
  client: undefined,
  regularity: 'DAILY',
  progress: [went(DRY, 3, 1), went(RED, 2, 2)],
};

test('keeps what went with improvement, and offers a change within its limit where nothing moved', () => {
  const [dry, red] = adviceOn(last, review);
  expect(productsToKeep(review)).toEqual([forDry.id]);
  expect(dry).toMatchObject({ kind: 'KEPT', productIds: [forDry.id] });
  expect(red).toMatchObject({
    kind: 'OFFER',
    change: { addedId: untried.id, removedId: forRed.id },
  });
  expect(portionsOf(red.change.formula).map(({ volume }) => volume)).toEqual([46, 3, 1]);
  expect(adviceOn(red.change.formula, review)[1]).toMatchObject({
    kind: 'CHANGED',
    productIds: [untried.id],
  });
});

test('offers no active that is out of stock', () => {
  const outOfStockIds = new Set([untried.id]);
  expect(adviceOn(last, { ...review, outOfStockIds })[1].kind).toBe('NO_OFFER');
});

test.each([
  ['RARELY', 'HARDLY_USED'],
  ['NEVER', 'HARDLY_USED'],
  [null, 'USE_UNKNOWN'],
])('a cream whose use is %s is not judged', (regularity, kind) => {
  expect(adviceOn(last, { ...review, regularity })).toMatchObject([{ kind }, { kind }]);
  expect(productsToKeep({ ...review, regularity })).toEqual([]);
});

test('neither keeps nor offers what the client must avoid', () => {
  const client = { cautionIds: [], avoidedProductIds: [forDry.id, untried.id] };
  expect(productsToKeep({ ...review, client })).toEqual([]);
  expect(adviceOn(last, { ...review, client })).toMatchObject([
    { kind: 'WENT_WELL' },
    { kind: 'NO_OFFER' },
  ]);
});

test('keeps nothing of a cream that stung, and offers nothing out of an earlier one', () => {
  const after = (components) => ({
    ...review,
    client: {
      cautionIds: [],
      avoidedProductIds: [],
      reactions: [{ uuid: CLIENT, noticedOn: '2026-03-09', components }],
    },
  });
  expect(productsToKeep(after(portionsOf(last)))).toEqual([]);
  expect(adviceOn(last, after(portionsOf(last)))).toMatchObject([
    { kind: 'REACTED' },
    { kind: 'REACTED' },
  ]);
  const earlier = portionsOf(mixOf([base, 44], [untried, 1]));
  expect(adviceOn(last, after(earlier))).toMatchObject([{ kind: 'KEPT' }, { kind: 'NO_OFFER' }]);
});

test('no offer in the starter catalogue raises a warning, changes the volume or drops what is kept', () => {
  const ids = [...starterCatalogue.indicators.keys()];
  const offers = ids.flatMap((id, index) => {
    const other = ids[(index + 5) % ids.length];
    const conditions = chosen(id, other);
    const proposal = propose({ catalogue: starterCatalogue, conditions, jarVolume: 50 });
    const used = applyProposal(proposal)({
      ...emptyFormula(),
      skinIndicatorWithPriorityDtos: conditions,
    });
    const facts = {
      ...review,
      last: used,
      catalogue: starterCatalogue,
      progress: [went(id, 2, 3), went(other, 3, 1)],
    };
    return adviceOn(used, facts).flatMap(({ change }) => (change ? { ...change, facts } : []));
  });
  expect(offers.length).toBeGreaterThan(3);
  for (const { formula, facts, removedId } of offers) {
    expect(checkFormula(formula, starterCatalogue).warnings).toEqual([]);
    expect(sumVolumes(portionsOf(formula))).toBe(sumVolumes(portionsOf(facts.last)));
    expect(productsToKeep(facts)).not.toContain(removedId);
  }
});

test('starts from the jar as it was mixed, whether its formula was edited or deleted', () => {
  const components = [{ productId: base.id, role: 'BASE', name: 'Base', volume: 30 }];
  const jar = batchContentOf({
    formulaUuid: CLIENT,
    mixedOn: '2026-03-02',
    language: 'en_GB',
    components,
  });
  const visit = {
    ...emptyVisit(CLIENT, '2026-03-30'),
    severities: [{ skinIndicatorId: DRY, severity: 1 }],
  };
  for (const formula of [last, undefined]) {
    const start = lastUsed(visit, formula, jar);
    expect(portionsOf(start)).toEqual([{ productId: base.id, volume: 30 }]);
    expect(start.skinIndicatorWithPriorityDtos[0].skinIndicatorId).toBe(DRY);
  }
});

test.each([
  ['the day of the jar', { mixedOn: '2026-02-01' }, 3],
  ['the last before the jar', { mixedOn: '2026-02-10' }, 3],
  ['the first after a jar that had none', { mixedOn: '2025-12-01' }, 4],
  ['the one before, without a jar', undefined, 2],
])('the baseline is %s', (_name, jar, severity) => {
  const visits = [4, 3, 2, 1, 0].map((level, month) => ({
    ...emptyVisit(CLIENT, `2026-0${month + 1}-01`),
    createdDate: `2026-0${month + 1}-01T10:00:00Z`,
    severities: [{ skinIndicatorId: DRY, severity: level }],
  }));
  expect(progressAt(visits[3], visits.toReversed(), jar)).toMatchObject([
    { baseline: { severity }, severity: 1 },
  ]);
});
