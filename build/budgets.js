import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const APP = 'dist/app';

/** @param {string} file */
const gzippedSize = (file) => gzipSync(readFileSync(`${APP}/${file}`)).length;

/** @param {string[]} files */
const totalSize = (files) => files.reduce((sum, file) => sum + gzippedSize(file), 0);

/** @param {string} file @param {RegExp} pattern @returns {string[]} */
const namedIn = (file, pattern) => readFileSync(`${APP}/${file}`, 'utf8').match(pattern) ?? [];

/** @returns {{ name: string, size: number, limit: number }[]} the built app's gzipped bytes */
export function measureBudgets() {
  const assets = readdirSync(`${APP}/assets`).map((name) => `assets/${name}`);
  const languages = assets.filter((file) => /\/[a-z]{2}_[A-Z]{2}\.start-/.test(file));
  const largestLanguage = Math.max(...languages.map(gzippedSize));
  const atStart = namedIn('index.html', /assets\/[^"]+\.js/g);
  const precached = namedIn('service-worker.js', /(?<="url":")[^"]+/g);
  if (precached.length === 0 || languages.length === 0)
    throw new Error(`${APP} is not a full build`);

  return [
    {
      name: 'JavaScript before the main page',
      size: totalSize(atStart) + largestLanguage,
      limit: 250_000,
    },
    {
      name: 'The precache',
      size: totalSize([...precached, 'service-worker.js']),
      limit: 1_250_000,
    },
  ];
}
