import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const BUILT_SERVER = 'dist/server/main.js';

/** The built `mixtura` command, serving on a free port. Resolves once it prints its address. */
export async function startServerProcess(
  env: Record<string, string>,
  main = BUILT_SERVER,
  /** A command that prepares something, and then becomes the command that follows it. */
  launcher: string[] = [],
) {
  const [program, ...options] = [...launcher, process.execPath, main];
  const child = spawn(program, options, {
    env: { PATH: process.env.PATH, PORT: '0', LOG_LEVEL: 'error', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  let output = '';

  const url = await new Promise<string>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      output += chunk.toString();
      const address = /listening on (https?:\/\/[\w.]+:\d+)/i.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    void exited.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
  });

  return {
    url,
    pid: child.pid,
    /** All that it has printed so far. */
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

export type ServerProcess = Awaited<ReturnType<typeof startServerProcess>>;
