import { expect, test } from 'vitest';
import { lotKeyOf, matchLots } from './lot-match';

test.each([
  ['RT/77', 'Lot RT/77'],
  ['RT/77', ' lot no. rt 77 '],
  ['RT/77', 'LOT#RT–77'],
  ['RT/77', 'Ch.-B.: RT77'],
  ['RT/77', 'Lote RT-77'],
  ['RT/77', 'Los-Nr. RT-77'],
  ['RT/77', 'Seria RT-77'],
  ['2612', 'LOT2612'],
  ['000417A', '0000417A'],
  ['000417A', 'Lot 417-a'],
  ['E123', 'Lot E123'],
  ['NO-12', 'Lot NO-12'],
  ['LOTUS-1', 'Lot lotus 1'],
  ['NA245', 'ＮＡ２４５'],
  ['0', '000'],
])('%s and "%s" are one lot', (one, other) => {
  expect([matchLots(one, other), matchLots(other, one)]).toEqual(['exact', 'exact']);
});

test.each([
  ['NA-24', 'NA-245'],
  ['NA-245', 'NA-254'],
  ['NA-245', 'NA-246'],
  ['NA-245', 'NA-00245'],
  ['NA-245', '245'],
  ['B0051', '8OO5I'],
  ['RT77', 'LotRT77'],
])('%s is only near %s', (one, other) => {
  expect([matchLots(one, other), matchLots(other, one)]).toEqual(['near', 'near']);
});

test.each([
  ['NA-245', 'NA-367'],
  ['NA-245', 'RT/77'],
  ['7', 'RT/77'],
  ['A1', 'B2'],
])('%s is not %s', (one, other) => {
  expect([matchLots(one, other), matchLots(other, one)]).toEqual(['other', 'other']);
});

test.each(['', '  ', '-', '?', 'Lot', 'Lot:'])('"%s" is no lot', (noted) => {
  expect([lotKeyOf(noted), matchLots('NA-245', noted)]).toEqual(['', 'none']);
});
