import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { sourceAlias } from './vite.shared.ts';

/** The simulation takes longest by far. Started last, it would run alone. */
class SimulationFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      moduleId.endsWith('simulation.test.ts') ? 0 : 1;
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    include: process.env.RECORD_RELEASE
      ? ['tests/upgrade/record.ts']
      : ['{src,server,tests}/**/*.test.ts'],
    // Loading the server anew for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
    sequence: { sequencer: SimulationFirst },
    // Generous, because these guard against a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
