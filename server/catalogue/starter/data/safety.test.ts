import { expect, test } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { applyProposal } from '@/core/domain/proposal/apply-proposal';
import { propose } from '@/core/domain/proposal/propose';
import { checkFormula } from '@/core/domain/safety/check-formula';
import { suitabilityOf } from '@/core/domain/safety/suitability';
import { mixOf } from '../../../../tests/support/sample-catalogue';
import {
  starterCatalogue as catalogue,
  starterId,
  starterProduct,
} from '../../../../tests/support/starter-catalogue';
import actives from './actives.json';
import cautions from './cautions.json';
import precautions from './precautions.json';
import safety from './safety.json';
import substances from './substances.json';
import usage from './usage.json';

const products = [...catalogue.products.values()];
const pregnant = { cautionIds: [starterId.caution('pregnancy')], avoidedProductIds: [] };

test('every product has its data, and nothing else has', () => {
  const slugs = new Set(products.map((item) => item.nameKey));
  expect(new Set(Object.keys(safety))).toEqual(slugs);
  expect(new Set(Object.keys(usage))).toEqual(slugs);
  for (const { kind, safety, usage } of products) {
    expect(usage.inci).not.toBe('');
    expect(safety.maxSharePercent !== null).toBe(kind === 'ACTIVE');
    expect(usage.daysAfterMixing !== null).toBe(kind === 'ACTIVE' || kind === 'BASE');
  }
});

test('every text is there in all four languages, and every precaution is in use', () => {
  const names = [...cautions, ...substances].map((row) => row.names);
  for (const texts of [...names, ...Object.values(precautions)]) {
    expect(SHIPPED_LOCALES.filter((locale) => !texts[locale])).toEqual([]);
  }
  const inUse = new Set(Object.values(usage).flatMap((row) => row.precautions));
  expect(inUse).toEqual(new Set(Object.keys(precautions)));
});

test.each([
  ['pregnancy', /Retin|Salicylic/],
  ['nut-allergy', /Amygdalus|Butyrospermum|Argania/],
  ['salicylates', /Salicyl/],
  ['fragrance', /Parfum|Melaleuca/],
  ['bee-products', /Propolis|Cera Alba/],
  ['oats', /Avena/],
  ['lanolin', /Lanolin/],
])('%s withholds every product that lists %s', (caution, ingredient) => {
  const client = { cautionIds: [starterId.caution(caution)], avoidedProductIds: [] };
  const holders = products.filter((item) => ingredient.test(item.usage.inci));
  const verdicts = holders.map((item) => suitabilityOf(item, client).verdict);
  expect(new Set(verdicts)).toEqual(new Set(['AVOID']));
});

test('retinol is proposed for wrinkles, but not to a pregnant client', () => {
  const conditions = [{ skinIndicatorId: starterId.indicator('wrinkles'), priority: 'HIGH' }];
  const activesFor = (client) =>
    propose({ catalogue, conditions, jarVolume: 50, client }).actives.map((line) => line.productId);
  expect(activesFor(undefined)).toContain(starterId.product('retinol'));
  expect(activesFor(pregnant)).not.toContain(starterId.product('retinol'));
});

test('two retinoids count together, and both bring the vitamin A notice', () => {
  const formula = mixOf(
    [starterProduct('light-cream-base'), 42],
    [starterProduct('retinol'), 4],
    [starterProduct('retinyl-palmitate'), 4],
  );
  expect(checkFormula(formula, catalogue).warnings).toMatchObject([
    { kind: 'SUBSTANCE', percent: 0.336, limitPercent: 0.3 },
  ]);
  expect(usage.retinol.precautions).toContain('vitamin-a');
  expect(usage['retinyl-palmitate'].precautions).toContain('vitamin-a');
});

test('only tea tree oil is overdosed at the volume at which actives start, in any jar', () => {
  const ofKind = (kind) => products.filter((item) => item.kind === kind);
  const overdosed = ofKind('BASE').flatMap((base) =>
    base.jarSizes.flatMap((jar) =>
      ofKind('ACTIVE')
        .filter((active) => {
          const formula = mixOf([base, jar.baseSize], [active, jar.recommendedInput]);
          return checkFormula(formula, catalogue).warnings.length > 0;
        })
        .map((active) => active.nameKey),
    ),
  );
  expect([...new Set(overdosed)]).toEqual(['tea-tree-oil']);
});

test('each condition gets a cream without warnings in each jar, for a pregnant client too', () => {
  for (const skinIndicatorId of catalogue.indicators.keys()) {
    for (const jarVolume of [15, 30, 50, 100]) {
      const conditions = [{ skinIndicatorId, priority: 'MEDIUM' }];
      const proposal = propose({ catalogue, conditions, jarVolume, client: pregnant });
      const formula = applyProposal(proposal)(emptyFormula());
      expect(proposal).toMatchObject({ unaddressedIds: [], cutShort: false });
      expect(proposal.actives).not.toEqual([]);
      expect(checkFormula(formula, catalogue, pregnant).warnings).toEqual([]);
    }
  }
});

const percentOf = ({ usage }, name) =>
  usage.composition.find(({ inci }) => inci.startsWith(name))?.percent ?? 0;

test('every composition makes 100%, in falling order down to 1%, and agrees with the strengths', () => {
  for (const item of products) {
    const percents = item.usage.composition.map(({ percent }) => percent ?? 0);
    const from1 = percents.filter((percent) => percent >= 1);
    expect(
      percents.reduce((sum, percent) => sum + percent),
      item.nameKey,
    ).toBeCloseTo(100);
    expect(from1, item.nameKey).toEqual(from1.toSorted((one, other) => other - one));
    const implied = {
      'vitamin-a': percentOf(item, 'Retinol') + 0.55 * percentOf(item, 'Retinyl Palmitate'),
      'alpha-arbutin': percentOf(item, 'Alpha-Arbutin'),
      'kojic-acid': percentOf(item, 'Kojic Acid'),
      'salicylic-acid': percentOf(item, 'Salicylic Acid'),
    };
    for (const [slug, percent] of Object.entries(implied)) {
      expect(safety[item.nameKey].strengths?.[slug] ?? 0, item.nameKey).toBeCloseTo(percent);
    }
  }
});

test('the strength in an active’s name is in its composition', () => {
  const named = actives.filter(({ texts }) => texts.en_GB.name.endsWith('%'));
  expect(named.length).toBeGreaterThan(20);
  for (const { slug, texts } of named) {
    const percents = starterProduct(slug).usage.composition.map(({ percent }) => percent);
    expect(percents, slug).toContain(Number.parseFloat(texts.en_GB.name.split(' ').at(-1)));
  }
});

test('whatever holds a limited substance is for the face, and tea tree oil stays within 0.1%', () => {
  const limited = products.filter((item) => item.safety.strengths.length > 0);
  expect(limited).toHaveLength(7);
  for (const { nameKey } of limited) expect(usage[nameKey].precautions).toContain('face-only');
  const teaTree = starterProduct('tea-tree-oil');
  expect((percentOf(teaTree, 'Melaleuca') * teaTree.safety.maxSharePercent) / 100).toBe(0.1);
});
