import { describe, expect, test } from 'vitest';
import { catalogueOf, formulaAfter, product } from '../../../../tests/support/sample-catalogue';
import type { Product } from '../catalogue/catalogue';
import { DEFAULT_JAR, fillOf, hasUnusualBaseVolume, jarOf } from '../jar/jar';
import { contentOf, emptyFormula, MAX_LINES } from './formula';
import {
  acknowledge,
  chooseBase,
  setClient,
  setComment,
  setPriority,
  setVolume,
  toggleCondition,
  toggleProduct,
  topUpWithBase,
} from './formula-edits';

const small = { baseSize: 13.2, maxVolumeSuggestion: 15, recommendedInput: 0.3, increment: 0.1 };
const medium = { ...DEFAULT_JAR, baseSize: 45 };
const cream = product(1, 'BASE', { jarSizes: [small, medium] });
const gel = product(2, 'BASE', { jarSizes: [{ ...small, baseSize: 14 }, DEFAULT_JAR] });
const plainBase = product(3, 'BASE');
const active = product(4, 'ACTIVE');
const { products } = catalogueOf([cream, gel, plainBase, active]);
const toggle = (item: Product) => toggleProduct(item, products);

describe('conditions', () => {
  test('start at medium priority, and leave when chosen again', () => {
    const formula = formulaAfter(...[1, 2, 3, 1].map(toggleCondition), setPriority(3, 'HIGH'));
    expect(formula.skinIndicatorWithPriorityDtos).toEqual([
      { skinIndicatorId: 2, priority: 'MEDIUM' },
      { skinIndicatorId: 3, priority: 'HIGH' },
    ]);
  });

  test('keep their identity through other edits, so the ranking is not redone', () => {
    const before = formulaAfter(toggleCondition(1));
    expect(toggle(active)(before).skinIndicatorWithPriorityDtos).toBe(
      before.skinIndicatorWithPriorityDtos,
    );
  });
});

describe('products', () => {
  test.each(['BASE', 'ACTIVE', 'CLEANING', 'CARE', 'COLOR'] as const)('%s toggles', (kind) => {
    const edit = toggle(product(9, kind));
    expect(formulaAfter(edit)).not.toEqual(emptyFormula());
    expect(formulaAfter(edit, edit)).toEqual(emptyFormula());
  });

  test('cleansers go to the wash list, and colour to the ready list', () => {
    const formula = formulaAfter(toggle(product(8, 'CLEANING')), toggle(product(9, 'COLOR')));
    expect(formula.washProducts).toMatchObject([{ productId: 8, mixtureRole: 'WASH' }]);
    expect(formula.readyProducts).toMatchObject([{ productId: 9, mixtureRole: 'CARE' }]);
  });

  test('a retired product can be removed but not added', () => {
    const retired = { ...active, retired: true };
    expect(formulaAfter(toggle(retired))).toEqual(emptyFormula());
    expect(formulaAfter(toggle(active), toggle(retired))).toEqual(emptyFormula());
  });

  test('no edit makes a formula that cannot be saved', () => {
    const tooMany = Array.from({ length: MAX_LINES + 1 }, (_, id) => product(id + 1, 'CARE'));
    const formula = contentOf(formulaAfter(...tooMany.map(toggle), setComment('wash', 'a\0b')));
    expect(formula.readyProducts).toHaveLength(MAX_LINES);
    expect(formula.washComment).toBe('ab');
  });
});

describe('the jar', () => {
  test('a base starts in its size nearest to 50 ml, or in the default jar', () => {
    expect(jarOf(formulaAfter(toggle(cream)), products)).toEqual(medium);
    expect(fillOf(formulaAfter(toggle(plainBase)), products)).toEqual({
      total: 44,
      maximum: 50,
      room: 6,
    });
  });

  test('another base replaces the first, in the same size of jar', () => {
    const formula = formulaAfter(chooseBase(cream.id, small), toggle(gel));
    expect(formula.specialMixedProducts.baseProducts).toEqual([{ productId: gel.id, volume: 14 }]);
  });

  test('an active starts at the volume that the jar recommends', () => {
    const formula = formulaAfter(chooseBase(cream.id, small), toggle(active));
    expect(fillOf(formula, products)).toEqual({ total: 13.5, maximum: 15, room: 1.5 });
  });

  test('an adjusted base volume keeps the jar, and is flagged', () => {
    const picked = formulaAfter(chooseBase(cream.id, small));
    const adjusted = setVolume(cream.id, 40)(picked);
    expect(hasUnusualBaseVolume(picked, products)).toBe(false);
    expect(hasUnusualBaseVolume(adjusted, products)).toBe(true);
    expect(fillOf(adjusted, products).room).toBe(-25);
  });

  test('a base that tops the jar up is not flagged, but one that makes way for actives is', () => {
    const full = formulaAfter(chooseBase(cream.id, small), toggle(active), topUpWithBase(products));
    expect(fillOf(full, products)).toEqual({ total: 15, maximum: 15, room: 0 });
    expect(hasUnusualBaseVolume(full, products)).toBe(false);
    const crowded = setVolume(cream.id, 10)(setVolume(active.id, 5)(full));
    expect(hasUnusualBaseVolume(crowded, products)).toBe(true);
  });

  test('a formula that names no jar gets the one that fits its base volume', () => {
    const formula = { ...formulaAfter(chooseBase(cream.id, small)), jarBaseSize: null };
    expect(jarOf(formula, products)).toEqual(small);
  });
});

describe('acknowledgements', () => {
  const warning = { kind: 'AVOIDED', productId: active.id, percent: 2 } as const;
  const forClient = formulaAfter(
    setClient('00000000-0000-4000-8000-000000000001'),
    acknowledge([warning]),
  );

  test('are no edit when they already stand, so a saved formula stays saved', () => {
    expect(acknowledge([{ percent: 2, productId: active.id, kind: 'AVOIDED' }])(forClient)).toBe(
      forClient,
    );
  });

  test('go when the client changes', () => {
    expect(setClient(forClient.clientUuid)(forClient).acknowledgements).toEqual([warning]);
    expect(setClient(null)(forClient).acknowledgements).toEqual([]);
  });
});
