import { productsWithIds, scoreOf, type Product } from '@/core/domain/catalogue/catalogue';
import { rankProducts } from '@/core/domain/catalogue/ranking';
import type { Condition } from '@/core/domain/formula/formula';
import { candidatesOf } from '@/core/domain/proposal/candidates';
import { coverageOf, sum } from '@/core/domain/proposal/coverage';
import { propose } from '@/core/domain/proposal/propose';
import { inConflict } from '@/core/domain/safety/mix';
import { starterCatalogue as catalogue } from '../../../tests/support/starter-catalogue';
import { consultations } from './consultations';

const RUNS = 1000;
const products = [...catalogue.products.values()];

const METHODS: Record<string, (conditions: Condition[]) => Product[]> = {
  proposal: (conditions) => {
    const { actives } = propose({ catalogue, conditions, jarVolume: 50 });
    const ids = actives.map((active) => active.productId);
    return productsWithIds(ids, catalogue.products);
  },
  'top four by ranking': (conditions) =>
    rankProducts(products, conditions)
      .map((ranked) => ranked.product)
      .filter((product) => product.kind === 'ACTIVE')
      .slice(0, 4),
  'top four candidates': (conditions) =>
    candidatesOf('ACTIVE', {
      products,
      conditions,
      client: undefined,
      synonyms: undefined,
    }).products.slice(0, 4),
};

function judge(actives: Product[], conditions: Condition[]) {
  const scores = conditions.map(({ skinIndicatorId }) =>
    actives.map((active) => scoreOf(active, skinIndicatorId)),
  );
  return {
    coverage: coverageOf(actives, conditions),
    harms: scores.flat().some((score) => score < 0),
    conflicts: actives.some((one) => actives.some((other) => inConflict(one, other))),
    misses: scores.some((onCondition) => onCondition.every((score) => score <= 0)),
  };
}

export function printCoverage(): void {
  const cases = consultations(RUNS, 2, 6);
  console.log(`The actives of ${RUNS} consultations with 2 to 6 conditions, starter catalogue`);
  console.table(
    Object.entries(METHODS).map(([method, choose]) => {
      const results = cases.map((conditions) => judge(choose(conditions), conditions));
      return {
        method,
        'mean coverage': Number((sum(results.map((result) => result.coverage)) / RUNS).toFixed(1)),
        'harm a condition': results.filter((result) => result.harms).length,
        'hold a conflict': results.filter((result) => result.conflicts).length,
        'miss a condition': results.filter((result) => result.misses).length,
      };
    }),
  );
}
