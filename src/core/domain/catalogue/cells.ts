import { MAX_SCORE } from './catalogue';

/** The letters by which a spreadsheet names a column, counted from 1. */
export function columnLetters(column: number): string {
  if (column < 1) return '';
  const letter = String.fromCharCode(65 + ((column - 1) % 26));
  return columnLetters(Math.floor((column - 1) / 26)) + letter;
}

const NUMBER = /^([+\-−–‐‑]?)\s*((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)$/i;

/** A number as people type it: with a decimal point or comma, a plus or any dash for a minus. */
export function parseNumber(typed: string): number | undefined {
  const [, sign, digits] = NUMBER.exec(typed.trim()) ?? [];
  if (digits === undefined) return undefined;
  const size = Number(digits.replace(',', '.'));
  return sign === '' || sign === '+' || size === 0 ? size : -size;
}

/** The same, with or without a percent sign after it. */
export const parsePercent = (typed: string): number | undefined =>
  parseNumber(typed.trim().replace(/%$/, ''));

export function parseScore(typed: string): number | undefined {
  const score = parseNumber(typed);
  return Number.isInteger(score) && Math.abs(score ?? 0) <= MAX_SCORE ? score : undefined;
}
