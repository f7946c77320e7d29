import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMessage } from './message-check';
import { createTranslator } from './translator';

const SOURCE = '{name} has {count, plural, one {# jar} other {# jars}}';

test.each([
  '{name} ma {count, plural, one {# słoik} few {# słoiki} many {# słoików} other {# słoika}}',
  '{count, number}: {name}',
  '{count, plural, =0 {{name}: none} other {{name}: #}}',
  "L''{name} a {count}, n'est-ce pas",
])('accepts %s', (text) => {
  expect(checkMessage(text, SOURCE)).toBeUndefined();
});

test.each([
  ['{name} has {count', 'ERROR_TEXT_UNCLOSED', '}'],
  ['{name} has {count, plural, one {#} other {#}', 'ERROR_TEXT_UNCLOSED', '}'],
  ['{count}\nfor {first name}', 'ERROR_TEXT_SYNTAX', 'name}'],
  ['{name} {count, plural, eins {#} other {#}}', 'ERROR_TEXT_SYNTAX', 'eins {#} other {#}}'],
  ['{name} {count, plural, one {#}}', 'ERROR_TEXT_NO_OTHER', '{count}'],
  ['{nom} {count}', 'ERROR_TEXT_UNKNOWN_PLACEHOLDER', '{nom}'],
  ['{name} {count, plural, other {{extra}}}', 'ERROR_TEXT_UNKNOWN_PLACEHOLDER', '{extra}'],
  ['Some jars', 'ERROR_TEXT_MISSING_PLACEHOLDER', '{name}, {count}'],
  ["{count} pour l'{name}'", 'ERROR_TEXT_QUOTED_PLACEHOLDER', '{name}'],
  ['{name, date} {count}', 'ERROR_TEXT_FORMAT', '{name, date}'],
  ['{name} {count, zahl}', 'ERROR_TEXT_FORMAT', '{count, zahl}'],
])('refuses %j with %s', (text, translationKey, param) => {
  expect(checkMessage(text, SOURCE)).toEqual({ translationKey, param });
});

test('checks only the syntax of a text that has no source', () => {
  expect(checkMessage('Hello {anyone}')).toBeUndefined();
  expect(checkMessage('Hello {anyone')).toBeDefined();
});

test('refuses a text that nests too deep to parse', () => {
  expect(checkMessage('{a,select,other{'.repeat(20_000))).toBeDefined();
});

test('whatever it accepts can be shown', () => {
  const pieces =
    '{n}|{n, number}|{n, number, percent}|{n, date}|{n, x}|{n, plural, |{n, select, |' +
    "one {a}|other {#}|other {|{|}|'|#| |a";
  const piece = fc.constantFrom(...pieces.split('|'));
  const texts = fc.array(piece, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      if (checkMessage(text, '{n}')) return;
      const { find } = createTranslator([{ locale: 'pl_PL', texts: { text } }]);
      expect(find('text', { n: 5 })).toBeTypeOf('string');
    }),
    { seed: 1, numRuns: 3000 },
  );
});
