#!/usr/bin/env node
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { COMMANDS } from './commands/list';
import { runCommand } from './platform/cli/run';
import { OperatorError } from './platform/operator-error';

// Not awaited at the top level: a chunk that is loaded later may import from this one.
runCommand(COMMANDS, {
  args: process.argv.slice(2),
  env: process.env,
  // The build puts this file in dist/server, beside dist/app.
  appFolder: fileURLToPath(new URL('../app', import.meta.url)),
  workerFile: new URL('worker.js', import.meta.url),
  print: console.log,
  readInput: () => text(process.stdin),
}).catch((error: unknown) => {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
});
