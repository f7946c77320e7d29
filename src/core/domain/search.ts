/** Letters whose stroke or ligature Unicode does not split into a base letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ł: 'l',
  ß: 'ss',
  ø: 'o',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
};

/** Drops case and accents. It runs here, not in SQL, because SQLite lower-cases ASCII only. */
export function foldForSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[łßøđæœı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Dashes, apostrophes and separators, which people type in many ways or not at all. */
const PUNCTUATION = /[\p{Pd}'‘’`´ʼ.,/()+#]/gu;
const WHOLE_PHONE_NUMBER = /^\(?[+0](?:[\s()./-]*\d){10,}$/;
/** The end of a phone number is the same with a country code, a leading zero or neither. */
const PHONE_ENDING = 9;

/** The ways to write one typed word. Any of them counts. */
export type SearchWord = readonly string[];

/** "Schröder" is also written "Schroder" and "Schroeder". */
function spellingsOf(text: string): string[] {
  const bare = text.replace(PUNCTUATION, '').normalize('NFC');
  return [...new Set([bare, bare.replace(/[äöü]/gi, '$&e')])].map((each) => foldForSearch(each));
}

/** A text as a search reads it: in each spelling, and with spaced digits also run together. */
export function searchKeyOf(text: string): string {
  const spellings = spellingsOf(text);
  const numbers = spellings[0]?.match(/\d+(?: +\d+)+/g) ?? [];
  return [...spellings, ...numbers.map((number) => number.replaceAll(' ', ''))].join('\n');
}

/** A hyphen parts the words of a name. A code, which has a digit, stays in one piece. */
export function searchWords(query: string): SearchWord[] {
  if (WHOLE_PHONE_NUMBER.test(query.trim()))
    return [[query.replace(/\D/g, '').slice(-PHONE_ENDING)]];
  return query
    .split(/\s+/)
    .flatMap((word) => (/\d/.test(word) ? word : word.split(/\p{Pd}/u)))
    .map((word) => spellingsOf(word))
    .filter(([plain]) => plain);
}

export const holdsWord = (key: string, word: SearchWord): boolean =>
  word.some((spelling) => key.includes(spelling));

/** Leaves out the words of a heading that every row has, such as "Formula" in "Formula 12". */
export function withoutHeading(words: SearchWord[], heading: string): SearchWord[] {
  const common = new Set(searchWords(heading).flat());
  return words.filter((word) => !word.some((spelling) => common.has(spelling)));
}

/** A test for texts that hold every word of the query, in any order. */
export function createMatcher(query: string): (text: string) => boolean {
  const words = searchWords(query);
  if (words.length === 0) return () => true;
  return (text) => {
    const key = searchKeyOf(text);
    return words.every((word) => holdsWord(key, word));
  };
}
