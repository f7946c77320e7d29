import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { catalogueOf, product } from '../../../../tests/support/sample-catalogue';
import { starterCatalogue } from '../../../../tests/support/starter-catalogue';
import { ingredientsOf } from '../catalogue/ingredient-names';
import { UsageDataSchema } from '../catalogue/usage-data';
import { emptyFormula, productIdsOf } from '../formula/formula';
import { applyProposal } from '../proposal/apply-proposal';
import { propose } from '../proposal/propose';
import { adviceOn } from './advice';
import { leaveOut } from './leave-out';
import { suspectsIn } from './suspects';
import { toleratedJars } from './tolerated';

const LISTS = {
  1: 'Aqua 90%, Glycerin 10%',
  2: 'Water 95%, Tocopherol 5%',
  3: 'Aqua 95%, Vitamin E 5%',
  4: 'Aqua, Parfum',
  5: 'Aqua, Fragrance',
  6: '',
};
const small = {
  ...catalogueOf(
    Object.entries(LISTS).map(([id, inci]) =>
      product(Number(id), id === '1' ? 'BASE' : 'ACTIVE', {
        usage: v.parse(UsageDataSchema, { inci }),
      }),
    ),
    [],
  ),
  synonyms: [['Tocopherol', 'Vitamin E']],
};

const jarOf = (volumes: Record<number, number>, lists: Record<number, string> = {}) => ({
  components: Object.entries(volumes).map(([id, volume]) => ({
    productId: Number(id),
    role: 'ACTIVE' as const,
    name: `Product ${id}`,
    inci: lists[Number(id)] ?? '',
    volume,
    lot: '',
  })),
});
type Jar = ReturnType<typeof jarOf>;
const leads = (jar: Jar, ...tolerated: Jar[]) =>
  suspectsIn(jar, tolerated, small).map(({ name, reason }) => `${reason} ${name}`);

test.each([
  ['a first jar, water aside', { 1: 48, 2: 2 }, [], ['NEW Glycerin', 'NEW Tocopherol']],
  ['a synonym', { 1: 48, 3: 2 }, [{ 1: 48, 2: 2 }], []],
  ['two synonyms adding up', { 1: 46, 2: 2, 3: 2 }, [{ 1: 47, 2: 3 }], ['HIGHER Tocopherol']],
  ['another size', { 1: 14.4, 2: 0.6 }, [{ 1: 48, 2: 2 }], []],
  ['a share met in some jar', { 1: 48, 2: 2 }, [{ 1: 50 }, { 1: 47, 2: 3 }], []],
  ['more of a list without figures', { 1: 47, 4: 3 }, [{ 1: 48, 4: 2 }], ['HIGHER Parfum']],
  ['two lists without figures', { 1: 48, 5: 2 }, [{ 1: 48, 4: 2 }], ['UNSURE Parfum']],
  ['a product without a list', { 1: 48, 6: 2 }, [{ 1: 50 }], ['NEW Product 6']],
])('the suspects of %s', (_name, jar, tolerated, expected) => {
  expect(leads(jarOf(jar), ...tolerated.map((each) => jarOf(each)))).toEqual(expected);
});

test('a jar counts with the list that its product had then', () => {
  expect(leads(jarOf({ 1: 50 }), jarOf({ 1: 50 }, { 1: 'Aqua 90%, Urea 10%' }))).toEqual([
    'NEW Glycerin',
  ]);
});

test('only a jar that was used regularly, and never reacted to, is tolerated', () => {
  const jars = ['daily', 'rarely', 'silent', 'reacted'].map((uuid) => ({ uuid }));
  const visits = [
    { batchUuid: 'daily', regularity: 'DAILY' },
    { batchUuid: 'rarely', regularity: 'RARELY' },
    { batchUuid: 'reacted', regularity: 'DAILY' },
  ] as const;
  expect(toleratedJars({ jars, visits, reactions: [{ batchUuid: 'reacted' }] })).toEqual([jars[0]]);
});

test('a severe reaction, or an alarming sign, advises a doctor', () => {
  expect(adviceOn({ symptoms: ['REDNESS'], severity: 'MODERATE' })).toBe('STOP');
  expect(adviceOn({ symptoms: ['REDNESS'], severity: 'SEVERE' })).toBe('DOCTOR');
  expect(adviceOn({ symptoms: ['SWELLING'], severity: 'MILD' })).toBe('DOCTOR');
  expect(adviceOn({ symptoms: ['BREATHING'], severity: 'MILD' })).toBe('EMERGENCY');
});

const catalogue = starterCatalogue;
const idsOf = (kind: string) =>
  [...catalogue.products.values()].filter((each) => each.kind === kind).map(({ id }) => id);
const rows = new Map(
  [...catalogue.products].map(([id, each]) => [id, ingredientsOf(each, catalogue)]),
);
const rowsOf = (productId: number) => rows.get(productId);

/** The true share, in which an ingredient without a figure makes up a secret part of its product. */
function shareIn({ components }: Jar, name: string): number {
  let [held, total] = [0, 0];
  for (const { productId, volume } of components) {
    const grams = volume * catalogue.products.get(productId).usage.density;
    total += grams;
    for (const row of rowsOf(productId))
      if (row.name === name) held += grams * (row.percent ?? ((productId % 9) + 1) / 10);
  }
  return held / total;
}

const active = fc.record({
  id: fc.constantFrom(...idsOf('ACTIVE')),
  volume: fc.constantFrom(0.5, 1, 1.5, 2),
});
const histories = fc.record({
  base: fc.constantFrom(...idsOf('BASE')),
  actives: fc.tuple(active, active, active),
  /** Each visit changes one active, and three in four follow-ups are recorded. */
  visits: fc.array(fc.record({ place: fc.nat(2), active, followUp: fc.nat(3) }), {
    minLength: 6,
    maxLength: 6,
  }),
  culprit: fc.nat(),
  /** An allergy to any amount, or an irritation from half of the highest share on. */
  threshold: fc.constantFrom(0, 0.5),
});

const cases = fc.sample(histories, { seed: 1, numRuns: 1000, unbiased: true }).map((history) => {
  const actives = [...history.actives];
  const jars = history.visits.map(({ place, active: next }) => {
    actives[place] = next;
    const volumes = Object.fromEntries(actives.map(({ id, volume }) => [id, volume]));
    return jarOf({ [history.base]: 44, ...volumes });
  });
  const met = jars.flatMap((jar) => jar.components.flatMap(({ productId }) => rowsOf(productId)));
  const names = [...new Set(met.map(({ name }) => name))].filter((name) => name !== 'Aqua');
  const culprit = names[history.culprit % names.length];
  const limit = history.threshold * Math.max(...jars.map((jar) => shareIn(jar, culprit)));
  const at = jars.findIndex((jar) => shareIn(jar, culprit) > limit);
  const tolerated = jars.slice(0, at).filter((_, index) => history.visits[index].followUp > 0);
  return { culprit, tolerated, suspects: suspectsIn(jars[at], tolerated, catalogue) };
});

test('a planted culprit is always among the suspects, who are as few as the docs say', () => {
  const missed = cases.filter(({ culprit, suspects }) => !suspects.some((s) => s.name === culprit));
  expect(missed).toEqual([]);
  const mean = (some: typeof cases) =>
    (some.reduce((sum, { suspects }) => sum + suspects.length, 0) / some.length).toFixed(1);
  expect({
    all: mean(cases),
    withToleratedJar: mean(cases.filter(({ tolerated }) => tolerated.length > 0)),
    without: mean(cases.filter(({ tolerated }) => tolerated.length === 0)),
  }).toMatchInlineSnapshot(`
    {
      "all": "10.7",
      "withToleratedJar": "6.7",
      "without": "12.6",
    }
  `);
});

test('the formula without them has a base, and holds no suspect but those said to stay', () => {
  const client = { cautionIds: [], avoidedProductIds: [] };
  const indicatorIds = [...catalogue.indicators.keys()];
  const bases = [...catalogue.products.values()].filter(({ kind }) => kind === 'BASE');
  for (const [index, { suspects }] of cases.slice(0, 100).entries()) {
    const skinIndicatorId = indicatorIds[index % indicatorIds.length];
    const request = {
      catalogue,
      client,
      conditions: [{ skinIndicatorId, priority: 'HIGH' as const }],
      outOfStockIds: new Set(bases.slice(0, index % bases.length).map(({ id }) => id)),
    };
    const { productIds, staying } = leaveOut(suspects, request);
    const proposal = propose({ ...request, jarVolume: 50, leftOutIds: productIds });
    const held = productIdsOf(applyProposal(proposal)(emptyFormula())).flatMap(rowsOf);
    const found = suspects.filter(({ name }) => held.some((row) => row.name === name));
    expect(staying).toEqual(expect.arrayContaining(found));
    expect(Boolean(proposal.base)).toBe(Boolean(propose({ ...request, jarVolume: 50 }).base));
  }
});

test('no suspect is said to stay for the sake of a base if the client can have none anyway', () => {
  const { suspects } = cases[0];
  const bases = [...catalogue.products.values()].filter(({ kind }) => kind === 'BASE');
  const client = { cautionIds: [], avoidedProductIds: bases.map(({ id }) => id) };
  const { productIds, staying } = leaveOut(suspects, { catalogue, client, conditions: [] });
  expect(staying).toEqual([]);
  expect(productIds).toEqual(expect.arrayContaining(suspects[0].productIds));
});
