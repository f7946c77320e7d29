import { measureBudgets } from '../../build/budgets.js';
import type { Figure } from '../support/figures';

export async function bytes(): Promise<Figure[]> {
  return measureBudgets().map(({ name, size, limit }) => ({
    name: `${name}, gzipped`,
    value: size / 1000,
    unit: 'kB',
    atMost: limit / 1000,
  }));
}
