// Compiles the demo, which is TypeScript and uses the app's own rules, and runs it in this process.
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const outfile = 'dist/demo/main.js';

await build({
  entryPoints: ['scripts/demo/main.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});
await import(pathToFileURL(outfile).href);
