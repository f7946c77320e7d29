import { expect, test } from 'vitest';
import { catalogueOf, mixOf, product, used } from '../../../../tests/support/sample-catalogue';
import { reviewDayOf, shelfLifeOf } from './shelf-life';

const base = product(1, 'BASE', used({ daysAfterMixing: 90 }));
const vitamin = product(2, 'ACTIVE', used({ daysAfterMixing: 21 }));
const unknown = product(3, 'ACTIVE');
const { products } = catalogueOf([base, vitamin, unknown]);

test.each([
  [mixOf([base, 44], [vitamin, 1]), '2024-03-07', [], '2024-03-07'],
  [mixOf([base, 44], [vitamin, 0]), '2024-05-15', [], '2024-03-14'],
  [mixOf([base, 44], [unknown, 1]), '2024-05-15', [3], '2024-03-14'],
  [mixOf([unknown, 1]), undefined, [3], '2024-03-14'],
])('the shortest life sets the use-by day and caps the review (%#)', (mix, useBy, ids, review) => {
  expect(shelfLifeOf(mix, products, '2024-02-15')).toEqual({ useBy, unknownIds: ids });
  expect(reviewDayOf(mix, products, '2024-02-15')).toBe(review);
});
