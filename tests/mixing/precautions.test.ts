import { describe, expect, test } from 'vitest';
import { mergePrecautions } from '@/core/domain/jar/precautions';
import { SHIPPED_LOCALES } from '@/core/domain/locale';
import sentences from '@server/catalogue/starter/data/precautions.json';
import { starterWording } from '../support/longest-consultation';

describe.each(SHIPPED_LOCALES)('in %s', (locale) => {
  const ranking = starterWording(locale).translator.t('LABEL_STRICTER_PRECAUTIONS');

  test.each([
    ['not-in-pregnancy', 'ask-in-pregnancy'],
    ['adults-only', 'under-three'],
  ] as const)('%s wins over %s, which stays if it is alone', (stricter, weaker) => {
    const [strict, weak, other] = [stricter, weaker, 'eyes' as const].map(
      (slug) => sentences[slug][locale],
    );
    expect(mergePrecautions([weak, other, strict], ranking)).toEqual([other, strict]);
    expect(mergePrecautions([weak, other], ranking)).toEqual([weak, other]);
  });
});

test('a line stands once however it is typed, and one that says more is never dropped', () => {
  const lines = ['Adults only.', ' adults  ONLY', '', 'Not for babies. Keep cool.'];
  expect(mergePrecautions(lines, 'Adults only. > Not for babies.')).toEqual([lines[0], lines[3]]);
});
