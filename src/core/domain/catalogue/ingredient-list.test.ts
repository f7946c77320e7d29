import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { used } from '../../../../tests/support/sample-catalogue';
import { CompositionSchema, MAX_INCI_LENGTH, isQuantified, readComposition } from './composition';
import { parseIngredientList, writeIngredientList } from './ingredient-list';
import { ingredientsOf } from './ingredient-names';

const read = (text) =>
  parseIngredientList(text).map(({ inci, percent }) => (percent === null ? inci : [inci, percent]));

const LIST = [
  'Aqua (Water)',
  ['Glycerin', 5.5],
  'Caprylic/Capric Triglyceride',
  '1,2-Hexanediol',
  'Zinc Oxide (nano)',
];

test.each([
  'Aqua (Water), Glycerin 5.5%, Caprylic/Capric Triglyceride, 1,2-Hexanediol, Zinc Oxide (nano)',
  'Ingredients: Aqua (Water),Glycerin 5,5 %,Caprylic/Capric Triglyceride,1,2-Hexanediol,Zinc Oxide (nano).',
  'INGREDIENTS (INCI):\r\n- Aqua (Water)\r\n- Glycerin (5.5%)\r\n- Caprylic/Capric Triglyceride\r\n- 1,2-Hexanediol\r\n- Zinc Oxide (nano)\r\n',
  'Aqua (Water) • 5.5% Glycerin • Caprylic/Capric Triglyceride • 1,2-Hexanediol • Zinc Oxide (nano)',
  '• Aqua (Water)\n• Glycerin: 5,5%\n• Caprylic/Capric Triglyceride\n• 1,2-Hexanediol\n• Zinc Oxide (nano)',
  '1. Aqua (Water)\n2. Glycerin\t5.5%\n3. Caprylic/Capric Triglyceride\n4. 1,2-Hexanediol\n5. Zinc Oxide (nano)',
  'Aqua (Water)\nGlycerin - 5.5%\nCaprylic/Capric Triglyceride\n1,2-Hexanediol\nZinc Oxide (nano)',
  'Skład: Aqua\u00a0(Water); Glycerin 5,5%; Caprylic/Capric\nTriglyceride; 1, 2-\nHexanediol; Zinc Oxide (nano)',
  'Aqua (Water), Glycerin* 5.5%, Caprylic/Capric Triglyceride* (and) 1,2-Hexanediol [+/- Zinc Oxide (nano)]. *from organic farming',
])('reads %j', (text) => {
  expect(read(text)).toEqual(LIST);
  expect(read(writeIngredientList(parseIngredientList(text)))).toEqual(LIST);
});

test.each([
  ['Polysorbate 20,1,2-Hexanediol', ['Polysorbate 20', '1,2-Hexanediol']],
  [
    'PEG-40 2%, Laureth-4 - 5%',
    [
      ['PEG-40', 2],
      ['Laureth-4', 5],
    ],
  ],
  ['Iron Oxides (CI 77491, CI 77492), Mica', ['Iron Oxides (CI 77491, CI 77492)', 'Mica']],
  ['Aqua ad 100%, Urea 1-2,5%, Limonene <0.1%', ['Aqua', 'Urea', 'Limonene']],
  ['Aqua (Water, Glycerin, Alcohol Denat.', ['Aqua (Water', 'Glycerin', 'Alcohol Denat.']],
  [' , - ', []],
])('reads %j', (text, expected) => expect(read(text)).toEqual(expected));

test.each([
  'Aqua, Glycerin*, Linalool**\n*from organic farming\n**from natural essential oils',
  'Aqua, Glycerin*, Linalool**\n* from organic farming\n** from natural essential oils',
  'Aqua, Glycerin*, Linalool *from organic farming',
  'Aqua, Glycerin*, Linalool (*certified organic)',
  'Aqua, Glycerin*, Linalool°. *Certified organic ingredient °naturally occurring in oils',
  'Aqua, Glycerin*, Linalool**\n* aus kontrolliert biologischem Anbau, ** z olejków',
  'Aqua, Glycerin* *from organic farming, Linalool',
  'Aqua, Glycerin*\n*from essential oils: Linalool',
  'Aqua\nGlycerin*\nLinalool\n* de agricultura ecológica',
  '* Aqua\n* Glycerin*\n* Linalool\n* from organic farming',
  '*Aqua\n*Glycerin*\n*Linalool',
  'Aqua\nGlycerin*\nLinalool**\n*from organic farming. **from essential oils.',
  'Aqua\nGlycerin*\nLinalool**\n*from organic farming.\n**from essential oils.',
  'Aqua, Glycerin*, Linalool. *Ingredients from organic farming. 98% of the total are natural.',
  'Aqua, Glycerin*, Linalool\n*aus kontr. biol. Anbau',
  'Aqua, Glycerin*, Linalool\n*from organic farming (Ecocert)',
  'Aqua, Glycerin*, *from essential oils - Linalool',
  'INCI list: Aqua, Glycerin, Linalool',
  'Full list of ingredients:\nAqua, Glycerin, Linalool',
  'INCI-Liste: Aqua, Glycerin, Linalool',
])('passes over the headings and footnotes of %j', (text) => {
  expect(read(text)).toEqual(['Aqua', 'Glycerin', 'Linalool']);
});

test.each(['Organic Aloe Juice', 'Natural Fragrance', 'Zinc Oxide', 'De-ionised Water', 'Biotin'])(
  'takes %s after a star for an ingredient',
  (name) => {
    for (const list of ['* Aqua\n* Urea*\n* ', 'Aqua, Urea*, *', 'Aqua, Urea*\n* ']) {
      expect(read(list + name)).toEqual(['Aqua', 'Urea', name]);
    }
  },
);

test('any text gives a composition that every app accepts', () => {
  const piece = fc.constantFrom(
    ...Array.from('a1,.%()[]*-/ \n;'),
    '(and)',
    '(nano)',
    '500%',
    '1'.repeat(300),
  );
  const property = fc.property(fc.string({ unit: piece, maxLength: 40, size: 'max' }), (text) =>
    v.is(CompositionSchema, readComposition(text.slice(0, MAX_INCI_LENGTH))),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a stored text keeps its names where its percentages cannot be true', () => {
  expect(writeIngredientList(readComposition('Aqua 90%, Urea 40%'))).toBe('Aqua, Urea');
});

test.each([
  ['Aqua 94%, Glycerin 5%, Xanthan Gum, Phenoxyethanol', true],
  ['Aqua, Glycerin 5%', false],
  ['Aqua 70%, Glycerin, Phenoxyethanol', false],
  ['', false],
])('%j has the percentages that a merged list needs: %s', (text, expected) => {
  expect(isQuantified(readComposition(text))).toBe(expected);
});

test('an ingredient has one name however it is written, and nano stays apart', () => {
  const inci =
    'Water (Aqua), AQUA/WATER/EAU, vitamin-e, Prunus (Almond) Oil, Zinc Oxide [NANO], A/B';
  const named = ingredientsOf(used({ inci }), { synonyms: [['Tocopherol', 'Vitamin E']] });
  expect(named.map(({ name }) => name).join()).toBe(
    'Aqua,Aqua,Tocopherol,Prunus Oil,Zinc Oxide (nano),A/B',
  );
});
