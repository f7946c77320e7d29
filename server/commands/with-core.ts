import { openCore } from '@server/core';
import type { Invocation } from '@server/platform/cli/command';
import type { Core } from '@server/platform/services';
import { readSettings } from '@server/platform/settings';

export async function withCore<Result>(
  { env }: Invocation,
  work: (core: Core) => Promise<Result>,
): Promise<Result> {
  const { core, close } = await openCore({ settings: readSettings(env) });
  try {
    return await work(core);
  } finally {
    await close();
  }
}
