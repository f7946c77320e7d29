import { expect, test } from 'vitest';
import { createTranslator } from '@/core/i18n/translator';
import { embeddedFonts } from '@/core/pdf/fonts-embedded';
import { createDocument } from '@/core/pdf/layout/document';
import { lacksLetters } from '@/core/pdf/layout/text';
import { printFormats } from '@/core/pdf/print-formats';
import { commonLocales } from '@server/texts/languages/world-locales';

const DAYS = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 28, 12).toISOString());

test('every language on offer prints Gregorian dates and volumes that the font has', () => {
  const translator = createTranslator([]);
  const details = { title: '', translator, uuid: '', date: DAYS[0], fonts: embeddedFonts };
  const doc = createDocument(details);
  const faults = commonLocales().filter((locale) => {
    const format = printFormats(locale);
    const [dates, volume] = [DAYS.map(format.date), format.volume(27.5)];
    return (
      lacksLetters(doc, [...dates, volume, format.list(['a', 'b', 'c'])].join(' ')) ||
      !dates.every((date) => date.includes('2027') && date.includes('28')) ||
      !/^27[.,]5$/.test(volume)
    );
  });
  expect(commonLocales().length).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

test.each([
  ['de_DE', '28. Januar 2027'],
  ['el_GR', '28 Ιανουαρίου 2027'],
  ['th_TH', '28.01.2027'],
  ['fa_IR', '28.01.2027'],
])('a date in %s is %s', (locale, expected) => {
  expect(printFormats(locale).date(DAYS[0])).toBe(expected);
});
