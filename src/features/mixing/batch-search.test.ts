import { expect, test } from 'vitest';
import { createBatchSearch, type Component } from './batch-search';

const part = (productId: number, name: string, lot: string): Component => {
  return { productId, name, lot, role: 'ACTIVE', inci: '', volume: 1 };
};
const formulaUuid = '0b6f7c1e-5d0a-4a53-9a55-0c3f1f6f2a10';
const search = createBatchSearch(
  [
    {
      number: '260302-AAAA',
      clientUuid: 'zofia',
      formulaUuid,
      components: [part(1, 'Zielona herbata', 'GT-77/B'), part(2, 'Retinol', 'R15')],
    },
    {
      number: '260303-BBBB',
      clientUuid: null,
      formulaUuid,
      components: [part(1, 'Grüntee', ''), part(2, 'Retinol', 'GT-77/B')],
    },
  ],
  {
    ofProduct: (id) => (id === 1 ? 'Green tea' : 'Retinol'),
    ofClient: (uuid) => (uuid ? 'Zofia Wiśniewska' : ''),
  },
);

test.each([
  ['', ['AAAA', 'BBBB']],
  ['green tea', ['AAAA', 'BBBB']],
  ['gruntee', ['BBBB']],
  ['gt77b', ['AAAA', 'BBBB']],
  ['green GT.77', ['AAAA']],
  ['wisniewska retinol', ['AAAA']],
  ['260303-bbbb', ['BBBB']],
  ['1dqq-r7jx', ['AAAA', 'BBBB']],
  ['R16', []],
])('"%s" finds %j', (query, numbers) => {
  expect(search(query).map(({ batch }) => batch.number.slice(-4))).toEqual(numbers);
});

test('a hit names the component that matched', () => {
  expect(search('GT-77/B').map(({ found }) => found.map(({ productId }) => productId))).toEqual([
    [1],
    [2],
  ]);
});

test('a reference that was printed before a conflict finds the jar of the copy', () => {
  const jar = {
    number: '260302-AAAA',
    clientUuid: null,
    formulaUuid: crypto.randomUUID(),
    components: [],
  };
  const originals = new Map([[jar.formulaUuid, { originalUuid: formulaUuid }]]);
  const find = createBatchSearch([jar], { ofProduct: () => '', ofClient: () => '' }, originals);
  expect(find('1DQQ-R7JX')).toEqual([{ batch: jar, found: [] }]);
});
