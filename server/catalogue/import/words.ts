import { INDICATOR_CATEGORIES, PRODUCT_KINDS } from '@/core/domain/catalogue/catalogue';
import { ORIGINS } from '@/core/domain/catalogue/origin';
import { LAYERS, TIMES_OF_USE } from '@/core/domain/catalogue/usage-data';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { nameKey } from './names';

/** The few values that a cell may hold. */
export interface Words<Value> {
  /** As a fault lists them. */
  listed: string;
  parse: (text: string) => Value | undefined;
}

function wordsOf<Value>(spellings: [Value, string[]][]): Words<Value> {
  const values = new Map(
    spellings.flatMap(([value, words]) => words.map((word) => [nameKey(word), value] as const)),
  );
  return {
    listed: spellings.map(([, [first]]) => first).join(', '),
    parse: (text) => values.get(nameKey(text)),
  };
}

/** A code, or what the screens call it in a shipped language. */
function codesOf<Code extends string>(codes: readonly Code[], keyPrefix: string): Words<Code> {
  const labels = (code: Code): string[] =>
    SHIPPED_CATALOGUES.flatMap(({ texts }) => texts[keyPrefix + code] ?? []);
  return wordsOf(codes.map((code) => [code, [code, ...labels(code)]]));
}

export const KINDS = codesOf(PRODUCT_KINDS, 'KIND_');
export const CATEGORIES = codesOf(INDICATOR_CATEGORIES, 'CATEGORY_');
export const ORIGIN_WORDS = codesOf(ORIGINS, 'ORIGIN_');
export const TIME_WORDS = codesOf(TIMES_OF_USE, 'USAGE_TIME_');
export const LAYER_WORDS = codesOf(LAYERS, 'USAGE_LAYER_');

export const YES_OR_NO = wordsOf([
  [
    true,
    ['yes', 'y', 'true', '1', 'x', '✓', 'tak', 'prawda', 'ja', 'wahr', 'sí', 'si', 'verdadero'],
  ],
  [false, ['no', 'n', 'false', '0', '-', 'nie', 'fałsz', 'nein', 'falsch', 'falso']],
]);
export const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');
