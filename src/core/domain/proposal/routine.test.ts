import { expect, test } from 'vitest';
import {
  catalogueOf,
  formulaAfter,
  product,
  used,
} from '../../../../tests/support/sample-catalogue';
import { toggleProduct } from '../formula/formula-edits';
import { routineOf } from './routine';

const shelf = {
  tint: product(1, 'COLOR'),
  sunscreen: product(2, 'CARE', used({ layer: 'SUNSCREEN' })),
  balm: product(3, 'CARE', used({ layer: 'CREAM', timeOfUse: 'EVENING' })),
  serum: product(4, 'CARE'),
  toner: product(5, 'CARE', used({ layer: 'TONER' })),
  milk: product(6, 'CLEANING'),
  base: product(7, 'BASE'),
  retinol: product(8, 'ACTIVE', used({ timeOfUse: 'EVENING' })),
  caffeine: product(9, 'ACTIVE', used({ timeOfUse: 'MORNING' })),
};
const { products } = catalogueOf(Object.values(shelf));

function routineFor(names: string) {
  const edits = names.split(' ').map((name) => toggleProduct(shelf[name], products));
  const { morning, evening } = routineOf(formulaAfter(...edits), products);
  return [morning, evening].map((steps) =>
    steps.map((step) => Object.keys(shelf)[step.productId - 1] ?? 'mix').join(' '),
  );
}

test('products come in order of use, whatever the order of picking', () => {
  expect(routineFor('tint sunscreen balm serum toner milk base')).toEqual([
    'milk toner serum mix sunscreen tint',
    'milk toner serum mix balm',
  ]);
});

test.each([
  ['base caffeine', ['mix', '']],
  ['base retinol', ['', 'mix']],
  ['base caffeine retinol', ['', 'mix']],
  ['milk', ['milk', 'milk']],
])('%s is used at the time that its parts allow', (names, expected) => {
  expect(routineFor(names)).toEqual(expected);
});
