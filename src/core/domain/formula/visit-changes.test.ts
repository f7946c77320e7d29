import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { FormulaContentSchema } from './formula';
import { compareVisits } from './visit-changes';

const formula = (fields: object) => v.parse(FormulaContentSchema, fields);

const cream = (baseVolume: number, ...actives: [number, number][]) =>
  formula({
    specialMixedProducts: {
      baseProducts: [{ productId: 1, volume: baseVolume }],
      activeProducts: actives.map(([productId, volume]) => ({ productId, volume })),
    },
  });

const conditions = (priorities: Record<number, string>) =>
  formula({
    skinIndicatorWithPriorityDtos: Object.entries(priorities).map(([id, priority]) => ({
      skinIndicatorId: Number(id),
      priority,
    })),
  });

describe('compareVisits', () => {
  it('lists what came, what changed and what went, and leaves out what stayed', () => {
    const changes = compareVisits(
      conditions({ 1: 'LOW', 2: 'HIGH', 3: 'MEDIUM' }),
      conditions({ 2: 'LOW', 3: 'MEDIUM', 4: 'HIGH' }),
    );
    expect(changes.conditions).toEqual([
      { id: 4, before: undefined, after: 'HIGH' },
      { id: 2, before: 'HIGH', after: 'LOW' },
      { id: 1, before: 'LOW', after: undefined },
    ]);
  });

  it('tells a stronger cream from a larger jar', () => {
    const usual = cream(49, [2, 1]);
    expect(compareVisits(usual, cream(98, [2, 2])).cream).toEqual([]);
  });

  it('sees no change in the order of lines, a split line or an empty one', () => {
    const changes = compareVisits(
      cream(44, [2, 0.3], [3, 1]),
      cream(44, [3, 1], [2, 0.1], [2, 0.2], [4, 0]),
    );
    expect(changes.cream).toEqual([]);
  });

  it('lists an active whose volume stayed in a smaller jar, and not the base whose share did', () => {
    const changes = compareVisits(cream(44, [2, 3], [3, 3]), cream(26.4, [2, 3], [3, 0.6]));
    expect(changes.cream.map(({ id, after }) => [id, after?.percent])).toEqual([
      [2, 10],
      [3, 2],
    ]);
  });

  it('takes an active that was turned down to nothing as gone', () => {
    expect(compareVisits(cream(49, [2, 1]), cream(49, [2, 0])).cream).toEqual([
      { id: 1, before: { volume: 49, percent: 98 }, after: { volume: 49, percent: 100 } },
      { id: 2, before: { volume: 1, percent: 2 }, after: undefined },
    ]);
  });

  it('compares cleansers and care products with their comments', () => {
    const { cleansers, care } = compareVisits(
      formula({ washProducts: [{ productId: 5 }], readyProducts: [{ productId: 7 }] }),
      formula({
        washProducts: [{ productId: 6 }],
        readyProducts: [{ productId: 7, comment: 'At night' }],
      }),
    );
    expect(cleansers).toEqual([
      { id: 6, before: undefined, after: '' },
      { id: 5, before: '', after: undefined },
    ]);
    expect(care).toEqual([{ id: 7, before: '', after: 'At night' }]);
  });

  it('notices a comment, but not the space around it or the PDF’s options', () => {
    const changes = compareVisits(
      formula({ washComment: 'Lukewarm water', readyComment: 'Daily' }),
      formula({ washComment: 'Lukewarm water\n', readyComment: 'Weekly', pdfOptions: {} }),
    );
    expect(changes).toEqual({
      conditions: [],
      cream: [],
      cleansers: [],
      care: [],
      comments: ['care'],
    });
  });
});
