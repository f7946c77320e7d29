import { expect, test } from 'vitest';
import {
  starterCatalogue as catalogue,
  starterId,
} from '../../../../tests/support/starter-catalogue';
import { ingredientsBarringBases } from './barred-bases';
import { propose } from './propose';

const avoidedIngredients = ['Nickel', 'Phenoxyethanol'];
const client = { cautionIds: [], avoidedProductIds: [], avoidedIngredients };
const conditionsOf = (...ids: number[]) =>
  ids.map((skinIndicatorId) => ({ skinIndicatorId, priority: 'MEDIUM' as const }));

test('a client who avoids phenoxyethanol gets a starter base for any one condition', () => {
  const without = [...catalogue.indicators.keys()].filter(
    (id) => !propose({ catalogue, client, conditions: conditionsOf(id), jarVolume: 50 }).base,
  );
  expect(without).toEqual([]);
});

test('where no base is left, the ingredient that bars them is named', () => {
  const conditions = conditionsOf(...['dry-skin', 'acne'].map(starterId.indicator));
  const { gaps } = propose({ catalogue, client, conditions, jarVolume: 50 });
  expect(gaps.base).toBe('CLIENT_MUST_AVOID');
  expect(ingredientsBarringBases(catalogue, conditions, client)).toEqual(['Phenoxyethanol']);
});
