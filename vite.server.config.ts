import { defineConfig } from 'vite';
import { sourceAlias } from './vite.shared.ts';

export default defineConfig({
  publicDir: false,
  resolve: { alias: sourceAlias },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/server',
    rolldownOptions: {
      input: { main: 'server/main.ts', 'xlsx-worker': 'server/import/files/xlsx-worker.js' },
      // One folder, so that the worker lies beside whichever chunk starts it.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
