import { expect, test } from 'vitest';
import type { Warning } from '@/core/domain/safety/warning';
import { catalogueOf, product } from '../../../tests/support/sample-catalogue';
import de_DE from './catalogues/safety/de_DE.json';
import en_GB from './catalogues/safety/en_GB.json';
import { describeWarning } from './describe-warning';
import { createTranslator } from './translator';

const names = { NAME_1: 'Retinol', NAME_2: 'Acid', CAUTION: 'Pregnancy', SUBSTANCE: 'Vitamin A' };
const catalogue = {
  ...catalogueOf([product(1, 'ACTIVE'), product(2, 'ACTIVE')]),
  cautions: new Map([[1, { id: 1, nameKey: 'CAUTION' }]]),
  substances: new Map([[1, { id: 1, nameKey: 'SUBSTANCE', limitPercent: 0.3 }]]),
};
const inLanguage = (locale: string, texts: Record<string, string>) => ({
  catalogue,
  translator: createTranslator([{ locale, texts: { ...texts, ...names } }]),
});
const barelyOver: Warning = { kind: 'OVERDOSE', productId: 1, percent: 5.0001, limitPercent: 5 };

test.each<[Warning, string]>([
  [
    { kind: 'CAUTION', productId: 1, cautionId: 1, percent: 2 },
    'Retinol should be avoided: Pregnancy.',
  ],
  [barelyOver, 'Retinol is 5.01% of the mix. Its limit is 5%.'],
  [
    { kind: 'SUBSTANCE', substanceId: 1, productIds: [1, 2], percent: 0.35, limitPercent: 0.3 },
    'Vitamin A, from Retinol and Acid, is 0.35% of the mix. Its limit is 0.3%.',
  ],
  [{ kind: 'CONFLICT', productIds: [1, 2] }, 'Retinol and Acid must not be mixed.'],
])('a warning reads as a sentence, case %#', (warning, sentence) => {
  expect(describeWarning(warning, inLanguage('en_GB', en_GB))).toBe(sentence);
});

test('shares follow the language', () => {
  expect(describeWarning(barelyOver, inLanguage('de_DE', de_DE))).toContain('5,01\u00a0%');
});
