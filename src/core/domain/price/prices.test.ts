import { expect, test } from 'vitest';
import { currencyOf, formatAmount, MAX_AMOUNT, parseAmount } from './money';
import { monthOf } from './month';
import { priceListOf } from './price-list';
import { billFor, totalOf, unpricedIn } from './sale';

const [EUR, JPY, KWD] = [currencyOf('EUR'), currencyOf('JPY'), currencyOf('KWD')];

test.each([
  ['12,50', EUR, 1250],
  [' 12.5 ', EUR, 1250],
  ['.07', EUR, 7],
  ['1.15', EUR, 115],
  ['0', EUR, 0],
  ['1200', JPY, 1200],
  ['1.25', KWD, 1250],
  ['1,000', EUR, undefined],
  ['1.200', JPY, undefined],
  ['1.200,50', EUR, undefined],
  ['-1', EUR, undefined],
  ['1e3', EUR, undefined],
  [',', EUR, undefined],
  ['10000000', EUR, undefined],
])('"%s" in %j is %s minor units', (typed, currency, amount) => {
  expect(parseAmount(typed, currency)).toBe(amount);
});

test.each(['en-GB', 'de-DE', 'pl-PL', 'ar-EG'])('a field in %s reads back what it shows', (tag) => {
  for (const currency of [EUR, JPY, KWD]) {
    for (const amount of [0, 1, 115, 123_456, MAX_AMOUNT]) {
      expect(parseAmount(formatAmount(amount, currency, { tag, isBare: true }), currency)).toBe(
        amount,
      );
    }
  }
});

const priced = (productId: number, per: number, price: number, cost: number | null) => {
  return { uuid: `price ${productId}`, rank: 1, currency: EUR, productId, per, price, cost };
};
const prices = [priced(1, 100, 1250, 399), priced(2, 1, 85, 20), priced(9, 1, 1990, null)];
const terms = { uuid: 'terms', rank: 1, currency: EUR, jarFee: 500 };
const portions = [
  { productId: 1, volume: 44.2 },
  { productId: 2, volume: 1.1 },
];
const billOn = (allTerms: (typeof terms)[], pieceIds: number[] = []) => {
  const list = priceListOf(allTerms, prices);
  if (!list) throw new Error('No price list');
  return billFor(list, portions, pieceIds);
};
const inYen = { uuid: 'later', rank: 2, currency: JPY, jarFee: 800 };

test('a jar costs its lines, each rounded half up, its pieces and the fee', () => {
  const bill = billOn([terms], [9]);
  expect(bill.lines.map(({ price, cost }) => [price, cost])).toEqual([
    [553, 176],
    [94, 22],
    [1990, null],
  ]);
  expect(totalOf(bill)).toBe(3137);
});

test('prices do not pass to another currency', () => {
  const bill = billOn([inYen, terms]);
  expect([totalOf(bill), unpricedIn(bill)]).toEqual([800, [1, 2]]);
});

test('a month counts each jar once, priced, unpriced or erased, and keeps currencies apart', () => {
  const jar = (uuid: string, mixedOn: string) => ({ uuid, mixedOn, components: portions });
  const month = monthOf(
    '2026-03',
    [jar('sold', '2026-03-01'), jar('plain', '2026-03-31'), jar('april', '2026-03-31')],
    [
      { ...billOn([terms], [9]), batchUuid: 'sold', soldOn: '2026-03-01' },
      { ...billOn([inYen]), batchUuid: 'erased', soldOn: '2026-03-15' },
      { ...billOn([terms]), batchUuid: 'april', soldOn: '2026-04-01' },
    ],
  );
  expect(month).toMatchObject({
    products: [
      { productId: 1, jars: 3, volume: 132.6, pieces: 0 },
      { productId: 2, jars: 3, volume: 3.3, pieces: 0 },
      { productId: 9, jars: 0, volume: 0, pieces: 1 },
    ],
    fees: { jars: 2, amounts: [{ takings: 500 }, { takings: 800 }] },
    total: {
      jars: 3,
      amounts: [
        { currency: EUR, takings: 3137, cost: 198 },
        { currency: JPY, takings: 800, cost: null },
      ],
    },
    unpricedJars: 2,
    uncostedJars: 3,
  });
});
