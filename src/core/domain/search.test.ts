import { expect, test } from 'vitest';
import { createMatcher } from './search';

test.each([
  ["Aoife O'Brien", ['O’Brien', 'obrien', 'O´Brien', 'OʼBrien', 'brien aoife']],
  ['Aoife O’Brien', ["o'brien"]],
  ['Eva Nowak Lind', ['Nowak-Lind', 'nowak–lind']],
  ['Eva Nowak-Lind', ['nowak lind', 'nowaklind']],
  ['Jörg Schröder', ['schroeder', 'schroder', 'JOERG SCHRÖDER', 'Schröder'.normalize('NFD')]],
  ['Joerg Schroeder', ['Jörg Schröder']],
  ['Strauß', ['strauss']],
  ['Strauss', ['STRAUẞ', 'strauß']],
  ['Michał', ['michal']],
  ['+48 600 100 200', ['600100200', '+48600100200', '600-100-200', '0048 600 100 200']],
  ['600100200', ['600 100 200', '+48 600 100 200']],
  ['+49 (171) 123-4567', ['0171 1234567', '1711234567']],
  ['A form of vitamin B3.', ['vitamin b3', 'Vitamin B-3']],
])('%s is found by what people type', (stored, queries) => {
  expect(queries.filter((query) => !createMatcher(query)(stored))).toEqual([]);
});

test.each([
  ['Michael', 'Michał'],
  ['Eva Nowak', 'Nowak-Lind'],
  ['+48 600 100 200', '+48600100201'],
  ['Anna Lind', 'nal'],
  ['Retinol', '%'],
])('%s is not found by %s', (stored, query) => {
  expect(createMatcher(query)(stored)).toBe(false);
});
