import { SYMBOL } from './printable';

type Measure = (text: string) => number;

/** A line may end after a space, or after a hyphen between letters. */
const BREAK = /(?<= |\p{L}-(?=\p{L}))/u;

/** Further line breaks become spaces, or a letter a line would fill thousands of pages. */
const MAX_PARAGRAPHS = 100;

/** These scripts put no space between words. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function wordsIn(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  const words = new Intl.Segmenter('th', { granularity: 'word' }).segment(run);
  return Array.from(words, ({ segment }) => segment);
}

function wrapParagraph(paragraph: string, width: number, measure: Measure): string[] {
  const pieces = paragraph
    .split(BREAK)
    .flatMap(wordsIn)
    .flatMap((word) => (measure(word.trimEnd()) > width ? (word.match(SYMBOL) ?? []) : [word]));
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const piece of pieces) {
    if (line !== '' && piece !== ' ' && used + measure(piece.trimEnd()) > width) {
      lines.push(line.trimEnd());
      line = '';
      used = 0;
    }
    line += piece;
    used += measure(piece);
  }
  return [...lines, line.trimEnd()];
}

/**
 * Breaks a text into lines no wider than `width`, inside a word only if it fits on no line.
 * A run of spaces or of empty lines shrinks to one.
 */
export function wrap(text: string, width: number, measure: Measure): string[] {
  const tidy = text
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  if (tidy === '') return [];
  const paragraphs = tidy.split('\n');
  if (paragraphs.length > MAX_PARAGRAPHS) {
    paragraphs.push(paragraphs.splice(MAX_PARAGRAPHS - 1).join(' '));
  }
  return paragraphs.flatMap((paragraph) => wrapParagraph(paragraph, width, measure));
}
