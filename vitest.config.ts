import { defineConfig } from 'vitest/config';
import { sourceAlias } from './vite.shared.ts';

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    include: process.env.RECORD_RELEASE
      ? ['tests/upgrade/record.ts']
      : ['{src,server,tests}/**/*.test.ts'],
    // Loading the server anew for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
    // Generous, because these guard against a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
