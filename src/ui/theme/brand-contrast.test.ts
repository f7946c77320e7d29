import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentsOf, contrastOf } from '@/core/domain/brand/accents';
import { semanticTokens } from './tokens';

const { bg, fg, warning, danger, border } = semanticTokens.colors;
const colours = fc
  .integer({ min: 0, max: 0xff_ff_ff })
  .map((number) => `#${number.toString(16).padStart(6, '0')}`);

test('the contrast is that of WCAG', () => {
  expect(contrastOf('#000000', '#FFFFFF')).toBeCloseTo(21);
  expect(contrastOf('#767676', '#FFFFFF')).toBeCloseTo(4.54);
});

test.each([
  ['light', 'base'],
  ['dark', '_osDark'],
])('any colour keeps AA contrast in the %s scheme', (scheme, condition) => {
  const inScheme = ({ value }) => value[condition];
  const grounds = [...Object.values(bg), warning.subtle, danger.subtle].map(inScheme);
  const texts = [fg.DEFAULT, fg.muted, warning.DEFAULT, danger.DEFAULT].map(inScheme);
  const holds = (colour) => {
    const { DEFAULT, hover, subtle, contrast } = accentsOf(colour)[scheme];
    const pairs = [
      ...[...grounds, subtle, contrast].flatMap((ground) => [
        [DEFAULT, ground],
        [hover, ground],
      ]),
      ...texts.map((text) => [text, subtle]),
    ];
    expect(Math.min(...pairs.map((pair) => contrastOf(...pair)))).toBeGreaterThanOrEqual(4.5);
    expect(contrastOf(inScheme(border.strong), subtle)).toBeGreaterThanOrEqual(3);
  };
  const examples = ['#000000', '#ffffff', '#ffff00', '#0000ff'];
  for (const colour of fc.sample(colours, { seed: 1, numRuns: 500, examples })) holds(colour);
});

test('a readable colour is used as it is', () => {
  expect(accentsOf('#7A1F3D').light.DEFAULT).toBe('#7A1F3D');
});
