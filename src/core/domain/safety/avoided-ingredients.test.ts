import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  assessed,
  catalogueOf,
  mixOf,
  product,
  used,
} from '../../../../tests/support/sample-catalogue';
import { starterCatalogue } from '../../../../tests/support/starter-catalogue';
import { emptyFormula, productIdsOf } from '../formula/formula';
import { batchContentOf, goodsIn } from '../jar/batch';
import { applyProposal } from '../proposal/apply-proposal';
import { propose } from '../proposal/propose';
import { withAcknowledged } from './acknowledgements';
import { holdsIngredient } from './avoided-ingredients';
import { checkHandover } from './check-handover';

const avoiding = (...avoidedIngredients) => ({
  cautionIds: [],
  avoidedProductIds: [],
  avoidedIngredients,
});

test.each([
  ['phenoxyethanol', 'Aqua, PHENOXYETHANOL 0.8%', true],
  ['Shea butter', 'Butyrospermum Parkii (Shea) Butter', true],
  ['Butyrospermum Parkii Butter', 'Butyrospermum Parkii (Shea) Butter', true],
  ['Fragrance', 'Parfum', true],
  ['Linalool', 'Parfum (Limonene, Linalool)', true],
  ['Titanium Dioxide', 'CI 77891/Titanium Dioxide', true],
  ['Zinc Oxide', 'Zinc Oxide (nano)', true],
  ['Lanolin', 'Lanolin Alcohol', true],
  ['Urea', 'Aqua, Glycerin\nUrea', true],
  ['Salicylic Acid', 'Aqua, Salicylic\nAcid', true],
  ['Alcohol', 'Cetearyl Alcohol', false],
  ['Glycerin', 'Ethylhexylglycerin', false],
  ['PEG-4', 'PEG-40 Stearate', false],
  ['-', 'Aqua, (Water', false],
])('avoiding %j rules out %j: %s', (name, inci, expected) => {
  expect(holdsIngredient(product(1, 'BASE', used({ inci })), name)).toBe(expected);
});

test('the check warns of an avoided ingredient until that is answered, and names what it cannot check', () => {
  const base = product(1, 'BASE', { ...assessed(), ...used({ inci: 'Aqua, Lanolin, Urea' }) });
  const unlisted = product(2, 'ACTIVE', assessed());
  const catalogue = catalogueOf([base, unlisted]);
  const formula = mixOf([base, 45], [unlisted, 5]);
  const found = checkHandover(formula, { catalogue, client: avoiding('Lanolin') });
  expect(found).toMatchObject({
    open: [{ kind: 'INGREDIENT', productId: 1, ingredient: 'Lanolin', percent: 90 }],
    notCheckedIds: [2],
  });
  const answered = withAcknowledged(formula, found.open);
  expect(answered.acknowledgements).toEqual([]);
  expect(
    checkHandover(answered, { catalogue, client: avoiding('Lanolin', 'Urea') }).open,
  ).toMatchObject([{ ingredient: 'Urea' }]);
  expect(checkHandover(formula, { catalogue, client: avoiding() }).notCheckedIds).toEqual([]);
});

test.each([
  ['only when it was mixed', 'Aqua, Lanolin', 'Aqua', 1],
  ['only today', 'Aqua', 'Aqua, Lanolin', 1],
  ['then and today', 'Aqua, Lanolin', 'Lanolin, Aqua', 1],
  ['neither then nor today', 'Aqua, Urea', 'Aqua', 0],
])('a jar whose base lists an avoided ingredient %s', (_, asMixed, today, count) => {
  const catalogue = catalogueOf([product(1, 'BASE', used({ inci: today }))]);
  const jar = batchContentOf({
    formulaUuid: '0b6f7c1e-5d0a-4a53-9a55-0c3f1f6f2a10',
    mixedOn: '2026-03-02',
    language: 'en_GB',
    components: [{ productId: 1, role: 'BASE', name: 'Base', volume: 50, inci: asMixed }],
  });
  const { open } = checkHandover(goodsIn(jar), { catalogue, client: avoiding('Lanolin') });
  const warning = { kind: 'INGREDIENT', productId: 1, ingredient: 'Lanolin', percent: 100 };
  expect(open).toEqual(Array.from({ length: count }, () => warning));
});

/** Each ingredient's names. The oracle knows an ingredient by its place here, and never by a name. */
const NAMES = [
  ['Tocopherol', 'Vitamin E', 'Witamina E'],
  ['Niacinamide', 'Nicotinamide'],
  ['1,2-Hexanediol', 'Hexane-1,2-diol'],
  ['Caprylic/Capric Triglyceride', 'MCT Oil'],
  ['Cera Alba', 'Beeswax', 'Cire d’abeille'],
  ['Parfum', 'Fragrance'],
  ['Urea', 'Carbamide'],
  ['Allantoin', 'Alantoína'],
];
const SPELLINGS = [
  (name) => name,
  (name) => name.toUpperCase(),
  (name) => name.toLowerCase().replaceAll(' ', '  '),
  (name) => `${name} (nano)`,
  (name, other) => `${name} (${other})`,
];
const mention = fc
  .tuple(fc.nat(NAMES.length - 1), fc.nat(5), fc.constantFrom(...SPELLINGS))
  .map(([id, pick, spell]) => {
    const names = NAMES[id];
    return { id, text: spell(names[pick % names.length], names[(pick + 1) % names.length]) };
  });

test('no proposal holds an avoided ingredient under any of its names, or a product without a list', () => {
  const starters = [...starterCatalogue.products.values()];
  const cases = fc.record({
    lists: fc.array(fc.array(mention, { maxLength: 3 }), {
      minLength: starters.length,
      maxLength: starters.length,
    }),
    separator: fc.constantFrom(', ', ' • ', '\n', ' 1,5%; '),
    avoided: fc.array(mention, { minLength: 1, maxLength: 3 }),
    indicatorIds: fc.uniqueArray(fc.constantFrom(...starterCatalogue.indicators.keys()), {
      minLength: 1,
      maxLength: 3,
    }),
  });
  let proposed = 0;
  const property = fc.property(cases, ({ lists, separator, avoided, indicatorIds }) => {
    const products = starters.map((item, index) => ({
      ...item,
      ...used({ inci: lists[index].map(({ text }) => text).join(separator) }),
    }));
    const catalogue = {
      ...starterCatalogue,
      products: catalogueOf(products).products,
      synonyms: NAMES,
    };
    const conditions = indicatorIds.map((skinIndicatorId) => ({
      skinIndicatorId,
      priority: 'HIGH',
    }));
    const client = avoiding(...avoided.map(({ text }) => text));
    const proposal = propose({ catalogue, conditions, jarVolume: 50, client });
    for (const productId of productIdsOf(applyProposal(proposal)(emptyFormula()))) {
      const held = lists[productId - 1].map(({ id }) => id);
      expect(held).not.toEqual([]);
      expect(avoided.filter(({ id }) => held.includes(id))).toEqual([]);
      proposed += 1;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(proposed).toBeGreaterThan(400);
});
