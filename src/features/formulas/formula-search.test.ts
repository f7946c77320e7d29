import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import { formulaRowOf } from '@/device/db/list-rows';
import { createFormulaSearch } from './formula-search';

const light = { id: 1, nameKey: 'Light milk' };
const rich = { id: 2, nameKey: 'Crème riche' };
const naming = {
  catalogue: {
    products: new Map([light, rich].map((product) => [product.id, product])),
    indicators: new Map([[7, { nameKey: 'Dry skin' }]]),
  },
  heading: 'Formula',
  clients: new Map([['lucja', { name: 'Łucja Próbna' }]]),
  nameOf: (entry) => entry.nameKey,
};
const saved = (id, product, clientUuid = null) =>
  formulaRowOf({
    ...emptyFormula(),
    washProducts: [{ productId: product.id }],
    id,
    uuid: '00000000-0000-4000-8000-000000000000',
    clientUuid,
  });

it('finds formulas that hold every word, in a client’s or a product’s name', () => {
  const formulas = [saved(1, light, 'lucja'), saved(2, rich, 'lucja'), saved(3, rich, 'unknown')];
  const search = createFormulaSearch(formulas, naming);
  const numbers = (query) => search(query).map(({ id }) => id);
  expect(numbers('LUCJA')).toEqual([1, 2]);
  expect(numbers('creme')).toEqual([2, 3]);
  expect(numbers('rich prob')).toEqual([2]);
  expect(numbers(' ')).toEqual([1, 2, 3]);
});

it('finds a formula by its heading and by its conditions', () => {
  const dry = { ...saved(12, light), conditionIds: [7] };
  const search = createFormulaSearch([saved(112, light), dry, saved(3, rich)], naming);
  expect(search('Formula 12').map(({ id }) => id)).toEqual([12, 112]);
  expect(search('dry skin')).toEqual([dry]);
  expect(search('Ula')).toEqual([]);
});

it('puts the exact number first', () => {
  const search = createFormulaSearch([saved(178, light), saved(78, light)], naming);
  expect(search('78').map(({ id }) => id)).toEqual([78, 178]);
});

it('finds any reference, with or without its hyphen', () => {
  const formulas = Array.from({ length: 100 }, () => ({ ...saved(1, light), uuid: randomUUID() }));
  const search = createFormulaSearch(formulas, naming);
  for (const formula of formulas) {
    const reference = referenceOf(formula.uuid);
    expect(search(reference)).toContain(formula);
    expect(search(reference.replace('-', ''))).toContain(formula);
  }
});
