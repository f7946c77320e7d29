import { parseNumber } from './cells';

/** One line of a product's composition. The percentage is by weight. */
export interface Ingredient {
  inci: string;
  percent: number | null;
}

const HEADING =
  /^\s*(?:(?:ingredients?|inci|ingredientes|inhaltsstoffe|składniki|skład|composition)[\s/()]*)+[:：\n]/iu;
/** "*from organic farming", where it explains a mark that a name before it carries. */
const FOOTNOTE = /(?<=[\p{L})]\*[^]*[.\n] *)\*+ ?\p{L}[^\n,]*$/u;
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

/** In a list with commas, a line break is where a PDF wrapped it, perhaps within a name. */
function unwrap(text: string): string {
  const hasCommas = text
    .split('\n')
    .some((line) => splitItems(line).filter((item) => item.trim()).length > 1);
  return hasCommas ? text.replace(/(?<=[-/])\n/g, '').replace(/(?<![%\n])\n(?!\n)/g, ' ') : text;
}

const withoutMarks = (name: string): string => name.replace(/^[\s.:]+|[\s.:=–—-]+$/gu, '');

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
    .replace(BULLET, ';')
    .trim()
    .replace(FOOTNOTE, '')
    .replace(MAY_CONTAIN, ';')
    .replace(/(?<=(?:^|[,;\n])\s*\d), (?=\d-)/g, ',');
  return splitItems(unwrap(text))
    .map(toIngredient)
    .filter(({ inci }) => /[\p{L}\d]/u.test(inci));
}

/** The names alone, as a label prints them. */
export const listNames = (ingredients: readonly Ingredient[]): string =>
  ingredients.map(({ inci }) => inci).join(', ');

/** The list with its percentages, in a form that `parseIngredientList` reads back. */
export const writeIngredientList = (ingredients: readonly Ingredient[]): string =>
  ingredients
    .map(({ inci, percent }) => (percent === null ? inci : `${inci} ${percent}%`))
    .join(', ');
