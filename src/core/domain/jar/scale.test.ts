import { expect, test } from 'vitest';
import { assessed, catalogueOf, mixOf, product } from '../../../../tests/support/sample-catalogue';
import { portionsOf } from '../formula/formula';
import { DEFAULT_JAR } from './jar';
import { scaleFormula } from './scale';

const small = { baseSize: 13.2, maxVolumeSuggestion: 15, recommendedInput: 0.3, increment: 0.1 };
const base = product(1, 'BASE', { jarSizes: [small, DEFAULT_JAR] });
const acid = product(2, 'ACTIVE', assessed({ maxSharePercent: 7 }));
const oil = product(3, 'ACTIVE');
const catalogue = catalogueOf([base, acid, oil]);
const volumesOf = ({ formula }) => portionsOf(formula).map(({ volume }) => volume);

test('actives round down, and the base makes up for it', () => {
  const scaled = scaleFormula(mixOf([base, 44], [acid, 3.5], [oil, 2.5]), {
    jar: small,
    catalogue,
  });
  expect(volumesOf(scaled)).toEqual([13.3, 1, 0.7]);
  expect(scaled.formula.jarBaseSize).toBe(13.2);
});

test('the same jar changes nothing, and a part-filled jar stays part-filled', () => {
  const formula = mixOf([base, 44], [acid, 1.3]);
  expect(volumesOf(scaleFormula(formula, { jar: DEFAULT_JAR, catalogue }))).toEqual([44, 1.3]);
  expect(volumesOf(scaleFormula(formula, { jar: small, catalogue }))).toEqual([13.3, 0.3]);
});

test('it checks the limits again, and names an active that is too small to measure', () => {
  const scaled = scaleFormula(mixOf([base, 44], [acid, 5], [oil, 0.3]), { jar: small, catalogue });
  expect(scaled.findings.warnings).toMatchObject([{ kind: 'OVERDOSE', productId: acid.id }]);
  expect(scaled.vanishedIds).toEqual([oil.id]);
});
