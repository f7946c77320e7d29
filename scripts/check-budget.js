// Fails when the built app outgrows what a cheap tablet should have to load.
import { measureBudgets } from '../build/budgets.js';

for (const { name, size, limit } of measureBudgets()) {
  console.log(`${name}: ${Math.round(size / 1000)} kB gzipped, of at most ${limit / 1000} kB`);
  if (size > limit) process.exitCode = 1;
}
