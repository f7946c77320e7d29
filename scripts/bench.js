// Compiles the benchmark, which is TypeScript, and runs it in this process.
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const FOLDER = 'test-results/bench';

await build({
  entryPoints: {
    main: 'bench/main.ts',
    'bare-server': 'bench/baselines/bare-server.ts',
    saver: 'bench/support/saver.ts',
  },
  outdir: FOLDER,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});
await import(pathToFileURL(`${FOLDER}/main.js`).href);
