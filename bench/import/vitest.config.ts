import { defineConfig } from 'vitest/config';
import { sourceAlias } from '../../vite.shared.ts';

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: { include: ['bench/import/*.bench.ts'], fileParallelism: false, testTimeout: 600_000 },
});
