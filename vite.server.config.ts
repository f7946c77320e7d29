import { defineConfig } from 'vite';
import { sourceAlias } from './vite.shared.ts';

export default defineConfig({
  publicDir: false,
  resolve: { alias: sourceAlias },
  // These come as hundreds of small files, and loading them one by one is much of a start.
  ssr: { noExternal: ['kysely', 'jose', 'hono', '@hono/node-server', 'valibot', /^@valibot/] },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'licences.md' },
    outDir: 'dist/server',
    rolldownOptions: {
      input: {
        main: 'server/main.ts',
        worker: 'server/worker.ts',
        'xlsx-worker': 'server/catalogue/import/files/xlsx-worker.js',
      },
      // One folder, so that the worker lies beside whichever chunk starts it.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
