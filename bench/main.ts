import { cpus } from 'node:os';
import { audit } from './extras/audit';
import { brand } from './extras/brand';
import { crossTable } from './extras/cross-table';
import { heavy } from './extras/heavy';
import { importing } from './extras/import';
import { proposal } from './extras/proposal/main';
import { translations } from './extras/translations';
import { wizard } from './extras/wizard';
import { bytes } from './parts/bytes';
import { drain } from './parts/drain';
import { lists } from './parts/lists';
import { reconnect } from './parts/reconnect';
import { refresh } from './parts/refresh';
import { saves } from './parts/saves';
import { start } from './parts/start';
import { taps } from './parts/taps';
import { printFigures, printHeadings } from './support/figures';
import { closeAll } from './support/resources';

/** In this order, since `drain` and `saves` add records to the servers that the others share. */
const TABLE = { start, taps, lists, refresh, bytes, drain, saves, reconnect };
/** These run only by name, and print tables of their own. */
const EXTRAS = {
  audit,
  brand,
  heavy,
  import: importing,
  'cross-table': crossTable,
  proposal,
  translations,
  wizard,
};

const asked = process.argv.slice(2);
const known = Object.keys({ ...TABLE, ...EXTRAS });
if (!asked.every((name) => known.includes(name))) {
  console.error(`Usage: npm run bench -- [PART...]\nParts: ${known.join(', ')}`);
  process.exit(2);
}

const parts = Object.entries(TABLE).filter(([name]) => asked.length === 0 || asked.includes(name));
const extras = Object.entries(EXTRAS).filter(([name]) => asked.includes(name));

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void closeAll().finally(() => process.exit(1)));
}
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}\n`);
try {
  if (parts.length > 0) printHeadings();
  for (const [, measure] of parts) printFigures(await measure());
  for (const [, print] of extras) await print();
  console.log(`\nThis took ${Math.round(process.uptime())} s.`);
} finally {
  await closeAll();
}
