// Runs a command with TEST_DATABASE_URL naming a throw-away PostgreSQL, unless it is already set.
import { spawn } from 'node:child_process';
import { startPostgres } from './postgres.js';

const [command, ...parameters] = process.argv.slice(2);
if (!command) {
  console.error('Usage: node scripts/with-postgres.js COMMAND [ARGUMENT...]');
  process.exit(2);
}

const url = process.env.TEST_DATABASE_URL || (await startPostgres());
const child = spawn(command, parameters, {
  stdio: 'inherit',
  env: { ...process.env, TEST_DATABASE_URL: url },
});
process.on('SIGINT', () => child.kill('SIGINT'));
process.on('SIGTERM', () => child.kill('SIGTERM'));
child.on('exit', (code) => process.exit(code ?? 1));
