import { parseNumber } from './cells';

/** One line of a product's composition. The percentage is by weight. */
export interface Ingredient {
  inci: string;
  percent: number | null;
}

const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;

const HEADING_WORD = anyOf(
  'ingredients? inci ingredientes inhaltsstoffe zutaten składniki składników skład composition ' +
    'list[ae]? listing names? declaration full of de',
);
const HEADING = new RegExp(String.raw`^\s*(?:${HEADING_WORD}[\s/()-]*)+[:：\n]`, 'iu');

/** No ingredient's name begins with one of these. */
const NOTE_OPENING = anyOf(
  'from derived occurs? occurring ingredients? components? constituents? aus bestandteile? z ze ' +
    'składniki? pochodz[ąi] ingredientes? componentes? procedentes? issus?',
);
/** A name may begin with these, as "Organic Aloe" does, but is not made of them alone. */
const NOTE_WORD = anyOf(
  'certified organic organically natural naturally grown farming origin bio kba ' +
    'de agricultura cultivo ecológic[ao] origen natürliche[rn]? naturalne',
);
/** After these the list may go on, as in "from essential oils: Linalool". */
const NOTE_TEXT = String.raw`(?:(?! [-–—=] )[^\n,;:•·●▪◦|，、])`;
/** The last note runs to the end. An earlier one also stops at a sentence, a mark or a bracket. */
const NOTE_REST = String.raw`(?:${NOTE_TEXT}*$|(?:(?![.*†°()[\]])${NOTE_TEXT})*)`;
/** A star may also be a bullet, so a footnote is told by its words, after a name with a mark. */
const WORDED_FOOTNOTE = new RegExp(
  String.raw`(?<=[\s.,;])\(?[*†°]{1,4}(?<=[\p{L}\d)%][*†°][^]+)[ =:]*` +
    String.raw`(?:(?:${NOTE_WORD} )*${NOTE_OPENING}(?![\p{L}-])${NOTE_REST}|` +
    String.raw`(?:${NOTE_WORD} *){1,6}(?=[\n.)*†°]|$))\)?`,
  'giu',
);
/** In any words, where it ends a list that has no stars for bullets. */
const LAST_FOOTNOTE = /(?<=[\p{L})]\*[^]*[.\n] *)\*(?<!^\*[^]*)\** ?\p{L}[^\n,]*$/u;
const MAY_CONTAIN = /[[(]?\s*(?:(?:may contain|\(?\+\/-\)?|±)[\s:/]*)+/giu;
const BULLET = /^[ \t]*(?:[-–—*+]|\d{1,3}[.)])[ \t]+/gmu;

/** What stays in one piece although it may hold a comma, or else a separator, which is captured. */
const TOKEN = new RegExp(
  [
    /(\(and\)|[;•·●▪◦|，、])/u,
    /\([^()]*\)/u,
    /(?<![\d-])\d+,\d+(?=\s*(?:[-–]\s*[\d.,]+\s*)?%)/u, // 0,5%
    /(?<=[-–]\d+),\d+(?=\s*%)/u, // 1-2,5%
    /(?<![\p{L}\d])[\dN](?:,(?:\d{1,2}|N))+(?=['′]?-)/u, // 1,2-Hexanediol
    /([,\n])/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

const NUMBER = String.raw`(?:\d+(?:[.,]\d+)?|[.,]\d+)`;
/** "<1%", "1-5%" and "ad 100%" give no figure to reckon with. */
const VAGUE = String.raw`(?:[<>≤≥]=?|ad|up to|to|q\.?s\.?|${NUMBER}\s*%\s*[-–]|${NUMBER}[-–])\s*`;
const SHARE = String.raw`[(\[]?(${VAGUE})?(${NUMBER})\s*%(?:\s*w\/w)?[)\]]?`;
const SHARE_AFTER = new RegExp(String.raw`(?:\s|(?=[(\[<])|(?<=[:=]))${SHARE}$`, 'iu');
const SHARE_BEFORE = new RegExp(String.raw`^${SHARE}\s`, 'iu');
const SHARE_WITHIN = new RegExp(String.raw`\s${SHARE}(?=\s\()`, 'iu');

function splitItems(text: string): string[] {
  return text
    .replace(TOKEN, (token, mark?: string, comma?: string) => (mark || comma ? '\0' : token))
    .split('\0');
}

const isNamed = (item: string): boolean => /[\p{L}\d]/u.test(item);

/** In a list with commas, a line break is where a PDF wrapped it, perhaps within a name. */
function unwrap(text: string): string {
  const hasCommas = text.split('\n').some((line) => splitItems(line).filter(isNamed).length > 1);
  return hasCommas ? text.replace(/(?<=[-/])\n/g, '').replace(/(?<![%\n])\n(?!\n)/g, ' ') : text;
}

const withoutMarks = (name: string): string =>
  name.replace(/^[\s.:]*(?:[=–—-] )?|[\s.:=–—-]+$/gu, '');

/** The bracket that closed a "may contain" section. */
const withoutStrayBracket = (item: string): string => item.replace(/(?<!\[.*)\]|(?<!\(.*)\)/g, '');

function toIngredient(item: string): Ingredient {
  const plain = withoutMarks(withoutStrayBracket(item.replace(/[*†°]/gu, '').replace(/\s+/g, ' ')));
  const share = SHARE_AFTER.exec(plain) ?? SHARE_BEFORE.exec(plain) ?? SHARE_WITHIN.exec(plain);
  const [written = '', vague, figure = ''] = share ?? [];
  return {
    inci: withoutMarks(plain.replace(written, '')).replace(/\bdenat$/i, '$&.'),
    percent: vague ? null : (parseNumber(figure) ?? null),
  };
}

/** Reads an ingredient list as suppliers write it. Names stay as they are written. */
export function parseIngredientList(pasted: string): Ingredient[] {
  const text = pasted
    .replace(/\p{Cf}/gu, '')
    .replace(/[^\S\n]*\n|\r/g, '\n')
    .replace(HEADING, '')
    .replace(WORDED_FOOTNOTE, ';')
    .replace(BULLET, ';')
    .trim()
    .replace(LAST_FOOTNOTE, '')
    .replace(/^(?=[*†°]+ ?\p{L})/gmu, ';')
    .replace(MAY_CONTAIN, ';')
    .replace(/(?<=(?:^|[,;\n])\s*\d), (?=\d-)/g, ',');
  return splitItems(unwrap(text))
    .map(toIngredient)
    .filter(({ inci }) => isNamed(inci));
}

/** The names alone, as a label prints them. */
export const listNames = (ingredients: readonly Ingredient[]): string =>
  ingredients.map(({ inci }) => inci).join(', ');

/** The list with its percentages, in a form that `parseIngredientList` reads back. */
export const writeIngredientList = (ingredients: readonly Ingredient[]): string =>
  ingredients
    .map(({ inci, percent }) => (percent === null ? inci : `${inci} ${percent}%`))
    .join(', ');
