import { propose } from '@/core/domain/proposal/propose';
import { CATALOGUES, consultations } from './consultations';

const RUNS = 100;

function measure(catalogue) {
  const runs = consultations(RUNS, 10, 10).map((conditions) => {
    const start = performance.now();
    const { cutShort } = propose({ catalogue, conditions, jarVolume: 50 });
    return { cutShort, ms: performance.now() - start };
  });
  const times = runs.map((run) => run.ms).sort((one, other) => one - other);
  const at = (fraction: number) => Number(times[Math.ceil(fraction * RUNS) - 1].toFixed(1));
  return {
    'median ms': at(0.5),
    '95th ms': at(0.95),
    'slowest ms': at(1),
    'cut short': runs.filter((run) => run.cutShort).length,
  };
}

export function printTiming(): void {
  console.log(`Time of one proposal for 10 conditions, over ${RUNS} consultations`);
  console.table(
    Object.entries(CATALOGUES).flatMap(([scores, create]) =>
      [200, 2000].map((products) => ({ scores, products, ...measure(create(products)) })),
    ),
  );
}
