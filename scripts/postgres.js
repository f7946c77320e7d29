import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN_HOME = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
const OWNER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export function findPrograms() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  const folders = [
    ...versions.sort((a, b) => Number(b) - Number(a)).map((each) => join(DEBIAN_HOME, each, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

export async function findFreePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/** Starts a throw-away PostgreSQL, which ends with this process at the latest. */
export async function launchPostgres() {
  const programs = findPrograms();
  if (!programs) {
    console.error(
      'PostgreSQL was not found. Install it, or set TEST_DATABASE_URL to a running one.',
    );
    return process.exit(1);
  }
  const home = mkdtempSync(join(tmpdir(), 'mixtura-postgres-'));
  if (OWNER) chownSync(home, OWNER.uid, OWNER.gid);
  /** @type {(program: string, ...options: string[]) => void} */
  const run = (program, ...options) => {
    execFileSync(join(programs, program), ['-D', 'data', ...options], { cwd: home, ...OWNER });
  };
  const stop = () => {
    if (existsSync(join(home, 'data/postmaster.pid'))) run('pg_ctl', '-m', 'immediate', 'stop');
    rmSync(home, { recursive: true, force: true });
  };
  process.once('exit', stop);

  const password = randomBytes(16).toString('hex');
  writeFileSync(join(home, 'password'), password, { mode: 0o644 });
  const access = ['-U', 'mixtura', '-A', 'scram-sha-256', '--pwfile=password'];
  run('initdb', ...access, '-E', 'UTF8', '--no-locale', '--no-sync');
  const port = await findFreePort();
  const options = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -c max_connections=200`;
  run('pg_ctl', '-l', 'log', '-o', options, '-w', 'start');
  const url = `postgres://mixtura:${password}@127.0.0.1:${port}/postgres`;
  return { url, dataFolder: join(home, 'data'), stop };
}

export const startPostgres = async () => (await launchPostgres()).url;
