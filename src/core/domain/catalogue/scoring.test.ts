import { expect, test } from 'vitest';
import vectors from '../../../../tests/fixtures/scoring-vectors.json';
import { catalogueOf, product } from '../../../../tests/support/sample-catalogue';
import type { Priority } from '../formula/formula';
import type { ProductKind } from './catalogue';
import {
  isBadProduct,
  isNotableKnowledge,
  isNotableMixScore,
  isSuggested,
  knowledgeValue,
  mixScore,
  rankingScore,
} from './scoring';

test.each(vectors.suggestions)('suggestion vector %#', ({ kind, indicators, expected }) => {
  const scores = Object.fromEntries(indicators.map(({ score }, id) => [id, score]));
  const candidate = product(1, kind as ProductKind, { scores });
  const score = rankingScore(
    candidate,
    indicators.map(({ priority }, id) => ({ skinIndicatorId: id, priority: priority as Priority })),
  );
  expect(score).toBeCloseTo(expected.score, 5);
  expect(isSuggested(candidate.kind, score)).toBe(expected.suggested);
  expect(isBadProduct(score)).toBe(expected.bad);
});

test.each(vectors.mixes)('mix vector %#', ({ products, expected }) => {
  const catalogue = catalogueOf(
    products.map(({ score }, id) => product(id, 'ACTIVE', { scores: { 1: score } })),
  );
  const portions = products.map(({ volume }, productId) => ({ productId, volume }));
  const score = mixScore(portions, 1, catalogue.products);
  expect(score).toBeCloseTo(expected.score, 5);
  expect(isNotableMixScore(score)).toBe(expected.shown);
});

test.each(vectors.knowledge)('knowledge vector %#', ({ score, expected }) => {
  const value = knowledgeValue(score);
  expect({ value, shown: isNotableKnowledge(value) }).toEqual(expected);
});

test('a colour product is never suggested', () => {
  expect(isSuggested('COLOR', 100)).toBe(false);
});
