import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FINAL_FALLBACK, SHIPPED_LOCALES } from '@/core/domain/locale';
import { checkMessage } from './message-check';
import { SHIPPED_CATALOGUES } from './shipped';

const TEXTS = SHIPPED_CATALOGUES.flatMap(({ area, locale, texts }) =>
  Object.entries(texts).map(([key, text]) => ({ area, locale, key, text })),
);
const ENGLISH = new Map(
  TEXTS.filter(({ locale }) => locale === FINAL_FALLBACK).map((entry) => [entry.key, entry]),
);

test('every key has a text in each shipped language', () => {
  const written = new Set(
    TEXTS.filter(({ text }) => text.trim()).map(
      ({ area, locale, key }) => `${area}/${locale} ${key}`,
    ),
  );
  const wanted = TEXTS.flatMap(({ area, key }) =>
    SHIPPED_LOCALES.map((locale) => `${area}/${locale} ${key}`),
  );
  expect(ENGLISH.size).toBeGreaterThan(0);
  expect([...new Set(wanted)].filter((name) => !written.has(name))).toEqual([]);
});

test('every text is sound ICU, with the placeholders of its English source', () => {
  const faults = TEXTS.flatMap(({ locale, key, text }) => {
    const fault = checkMessage(text, ENGLISH.get(key)?.text);
    return fault ? [{ locale, key, ...fault }] : [];
  });
  expect(faults).toEqual([]);
});

test('no text takes a client or a colleague for a woman', () => {
  const gendered =
    /\b(Kundin(?! oder Kunde)\w*|Beraterin\w*|Kollegin\w*|klient(k|ce|ek)\w*|konsultantk\w*|clientas?|asesoras?|compañeras?)\b/i;
  expect(TEXTS.filter(({ text }) => gendered.test(text))).toEqual([]);
  expect([...ENGLISH.values()].filter(({ text }) => /\b(she|her)\b/i.test(text))).toEqual([]);
});

test('no key is defined in two areas', () => {
  const repeats = TEXTS.filter(({ locale }) => locale === FINAL_FALLBACK)
    .filter(({ key, area }) => ENGLISH.get(key)?.area !== area)
    .map(({ key, area }) => `${key}: ${area} and ${ENGLISH.get(key)?.area}`);
  expect(repeats).toEqual([]);
});

/** A schema's message and a fault's key are plain strings, which the compiler cannot check. */
const KEY_IN_SOURCE = [
  /'((?:ERROR|USER)_[A-Z\d_]+)'/g,
  /translationKey: '(\w+)'/g,
  /\bv\.(?!literal|picklist|optional|nullish)\w+\((?:[^()]|\([^()]*\))*?,\s*'([A-Z]+_[A-Z\d_]+)',?\s*\)/g,
];

function keysNamedIn(folder: string) {
  const root = join(import.meta.dirname, '../../..', folder);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.[jt]s$/.test(file))
    .flatMap((file) => {
      const source = readFileSync(join(root, file), 'utf8');
      const matches = KEY_IN_SOURCE.flatMap((pattern) => [...source.matchAll(pattern)]);
      return matches.map(([, key]) => ({ file, key }));
    });
}

test.each(['server', 'src/core/contract', 'src/core/domain'])(
  'every key that %s names exists',
  (folder) => {
    const named = keysNamedIn(folder);
    expect(named).not.toEqual([]);
    expect(named.filter(({ key }) => !ENGLISH.has(key))).toEqual([]);
  },
);
