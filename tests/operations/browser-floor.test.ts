import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

// The build lowers syntax, and tsconfig's `lib` keeps out JavaScript past ES2023. The DOM's types
// have no such version, so these are the likely ones that a browser of build/browser-floor.ts lacks.
const TOO_NEW = [
  /\bURL\.(canParse|parse)\b/,
  /\bAbortSignal\.any\b/,
  /\bResponse\.json\(/,
  /\bIntl\.DurationFormat\b/,
  /\brequestIdleCallback\b/,
  /\.(checkVisibility|(show|hide|toggle)Popover|startViewTransition|requestClose|bytes)\(/,
  /\bpopoverTarget\b/,
  /[Pp]arams\.size\b/,
  /light-dark\(|@starting-style|@scope\b/,
];

test('the app uses nothing that its oldest browsers lack', () => {
  const files = ['src', 'sw'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
      .map((name) => join(folder, name)),
  );
  const uses = files.flatMap((file) => {
    const code = readFileSync(file, 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, '');
    return TOO_NEW.flatMap((pattern) => pattern.exec(code)?.[0] ?? []).map(
      (use) => `${file}: ${use}`,
    );
  });
  expect(files).toContain(join('src', 'app', 'main.tsx'));
  expect(uses).toEqual([]);
});
