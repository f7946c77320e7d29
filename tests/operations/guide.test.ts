import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test("the operators' guide has a row for every setting", () => {
  const settings = readFileSync('server/platform/settings.ts', 'utf8').match(
    /(?<=^ {4})[A-Z_]+(?=:)/gm,
  );
  const guide = readFileSync('docs/operations.md', 'utf8');
  const listed = guide.match(/^\| `[A-Z][^|]+/gm)?.flatMap((cell) => cell.match(/[A-Z_]+/g));
  expect(settings).toContain('PORT');
  expect(new Set(listed)).toEqual(new Set(settings));
});
