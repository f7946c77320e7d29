import { printCoverage } from './coverage';
import { printTiming } from './timing';

export async function proposal() {
  printCoverage();
  printTiming();
}
