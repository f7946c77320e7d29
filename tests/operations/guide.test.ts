import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from '@server/platform/settings';

test("the operators' guide has a row for every setting", () => {
  const settings = readFileSync('server/platform/settings.ts', 'utf8').match(
    /(?<=^ {4})[A-Z_]+(?=:)/gm,
  );
  const guide = readFileSync('docs/operations.md', 'utf8');
  const listed = guide.match(/^\| `[A-Z][^|]+/gm)?.flatMap((cell) => cell.match(/[A-Z_]+/g));
  expect(settings).toContain('PORT');
  expect(new Set(listed)).toEqual(new Set(settings));
});

test("the operators' guide states how long the server waits for its database", () => {
  const guide = readFileSync('docs/operations.md', 'utf8');
  const seconds = /`DATABASE_WAIT_SECONDS` +\| (\d+)\./.exec(guide)?.[1];
  expect(Number(seconds) * 1000).toBe(readSettings({}).databaseWaitMs);
});
