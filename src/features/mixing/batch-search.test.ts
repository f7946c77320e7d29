import { expect, test } from 'vitest';
import { createBatchSearch, type Component, type Filters } from './batch-search';

const part = (productId: number, name: string, lot: string, originalLot?: string): Component => {
  return { productId, name, lot, originalLot, role: 'ACTIVE', inci: '', volume: 1 };
};
const formulaUuid = '0b6f7c1e-5d0a-4a53-9a55-0c3f1f6f2a10';
const jar = (name: string, day: number, clientUuid: string | null, ...components: Component[]) => {
  return {
    number: `26120${day}-${name}`,
    mixedOn: `2026-12-0${day}`,
    clientUuid,
    formulaUuid,
    components,
  };
};
const search = createBatchSearch(
  [
    jar('AAAA', 2, 'zofia', part(1, 'Zielona herbata', 'GT-77/B'), part(2, 'Retinol', '2612')),
    jar('BBBB', 3, null, part(1, 'Grüntee', ''), part(2, 'Retinol', 'GT-77/B')),
    jar('CCCC', 4, null, part(3, 'Urea', 'NA-245')),
    jar('DDDD', 5, null, part(3, 'Urea', 'NA-24'), part(2, 'Retinol', '000417A', 'X-900')),
  ],
  {
    ofProduct: (id) => (id === 1 ? 'Green tea' : ''),
    ofClient: (uuid) => (uuid ? 'Zofia Wiśniewska' : ''),
  },
);

test.each<[Filters, string]>([
  [{}, 'A exact, B exact, C exact, D exact'],
  [{ text: 'green tea' }, 'A exact, B exact'],
  [{ text: 'gruntee' }, 'B exact'],
  [{ text: 'gt77b' }, 'A exact, B exact'],
  [{ text: 'green Lot GT 77 B' }, 'A exact'],
  [{ text: 'green GT.77' }, 'A near'],
  [{ text: 'wisniewska retinol' }, 'A exact'],
  [{ text: '261203-bbbb' }, 'B exact'],
  [{ text: '1dqq-r7jx' }, 'A exact, B exact, C exact, D exact'],
  [{ text: 'retinol 2612' }, 'A exact'],
  [{ text: 'NA-24' }, 'C near, D exact'],
  [{ text: 'R16' }, ''],
  [{ lot: 'NA-24', productId: 3 }, 'C near, D exact'],
  [{ lot: 'Lot gt/77b', productId: 1 }, 'A exact, B none'],
  [{ lot: '0000417A' }, 'B none, D exact'],
  [{ lot: 'X-900', productId: 2 }, 'D near'],
  [{ lot: '2612', text: 'green' }, 'B none'],
  [{ productId: 2, from: '2026-12-03', to: '2026-12-05' }, 'B exact, D exact'],
  [{ to: '2026-12-02' }, 'A exact'],
])('%j finds %s', (filters, expected) => {
  const hits = search(filters).map(({ batch, match }) => `${batch.number.at(-1)} ${match}`);
  expect(hits.join(', ')).toBe(expected);
});

test('a hit names the component that matched', () => {
  const hits = search({ lot: 'GT-77/B' });
  expect(hits.map(({ found }) => found.map(({ productId }) => productId))).toEqual([[1], [2]]);
});

test('a reference that was printed before a conflict finds the jar of the copy', () => {
  const batch = { ...jar('AAAA', 2, null), formulaUuid: crypto.randomUUID() };
  const originals = new Map([[batch.formulaUuid, { originalUuid: formulaUuid }]]);
  const find = createBatchSearch([batch], { ofProduct: () => '', ofClient: () => '' }, originals);
  expect(find({ text: '1DQQ-R7JX' })).toEqual([{ batch, found: [], match: 'exact' }]);
});
