import { cpus } from 'node:os';
import { printCoverage } from './coverage';
import { printTiming } from './timing';

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
printCoverage();
printTiming();
