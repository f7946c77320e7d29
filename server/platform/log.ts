import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from './settings';

const DISK_FULL_CODES = ['SQLITE_FULL', 'ENOSPC', '53100'];

/** A message may quote a row or an address, so only the error's kind and origin are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  const code = 'code' in error ? error.code : undefined;
  return {
    type: error.name,
    code,
    cause: DISK_FULL_CODES.includes(String(code)) ? 'The disk is full' : undefined,
    stack: frames?.map((frame) => frame.trim()),
  };
}

/** One JSON line for each event, which names a person only by an account's random uid. */
export function createLog({ logLevel }: Settings, destination?: DestinationStream): Logger {
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
