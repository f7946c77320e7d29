import { parseArgs, type ParseArgsConfig } from 'node:util';
import { openCore } from '../core';
import { OperatorError } from '../operator-error';
import type { Core } from '../services';
import { readSettings } from '../settings';

export interface Invocation {
  args: string[];
  env: Record<string, string | undefined>;
  /** Where the built app is. */
  appFolder: string;
  print: (text: string) => void;
  readInput: () => Promise<string>;
}

/** The default export of a `*-command.ts` in a subject's folder is a command of `mixtura`. */
export interface Command {
  name: string;
  parameters: string;
  summary: string;
  run: (invocation: Invocation) => Promise<void>;
}

export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw error instanceof TypeError ? new OperatorError(error.message) : error;
  }
}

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
