import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { browserFloor } from './build/browser-floor.ts';
import { CHUNK_GROUPS } from './build/chunks.ts';
import { compileHint } from './build/compile-hint.ts';
import { flags } from './build/flags.ts';
import { pwa } from './build/pwa.ts';
import { sourceAlias, unusedPdfRenderers } from './vite.shared.ts';

export default defineConfig({
  plugins: [
    react(),
    lingui({ failOnCompileError: true }),
    flags(),
    browserFloor(),
    compileHint(),
    pwa(),
  ],
  resolve: { alias: { ...sourceAlias, ...unusedPdfRenderers } },
  build: {
    outDir: 'dist/app',
    license: { fileName: 'licences.md' },
    // scripts/check-budget.js holds the limits that matter, in gzipped bytes.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    // A data URL would need a looser content security policy.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
});
