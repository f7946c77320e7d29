import { expect, test } from 'vitest';
import { createLog } from './log';
import { readSettings } from './settings';

test("an error is logged with its code and origin, and without anybody's data", () => {
  const lines: string[] = [];
  const log = createLog(readSettings({}), { write: (line) => lines.push(line) });
  const detail = 'Key (email)=(ewa@example.com) already exists';
  log.error({ err: Object.assign(new Error(detail), { code: '23505', detail }) }, 'Failed');

  expect(lines.join()).toMatch(/"code":"23505".*log\.test\.ts/);
  expect(lines.join()).not.toContain('ewa@');
});
