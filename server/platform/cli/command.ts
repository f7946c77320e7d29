import { parseArgs, type ParseArgsConfig } from 'node:util';
import { OperatorError } from '../operator-error';

export interface Invocation {
  args: string[];
  env: Record<string, string | undefined>;
  /** Where the built app is. */
  appFolder: string;
  /** The built `server/worker.ts`. */
  workerFile?: URL;
  print: (text: string) => void;
  readInput: () => Promise<string>;
}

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
