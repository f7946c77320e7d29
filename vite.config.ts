import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAlias, unusedPdfRenderers } from './vite.shared.ts';

export default defineConfig({
  plugins: [react(), lingui({ failOnCompileError: true })],
  resolve: { alias: { ...sourceAlias, ...unusedPdfRenderers } },
  build: { outDir: 'dist/app' },
});
