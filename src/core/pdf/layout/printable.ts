const REPLACEMENT = '\uFFFD';

/** A character with its accents, or an emoji with all that is joined to it. */
const SYMBOL = /\p{RI}{2}|[^\n](?:\p{M}|\p{Emoji_Modifier}|\u200D\p{Extended_Pictographic})*/gu;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/**
 * Leaves only line feeds and characters that the font has. jsPDF drops any other without a trace,
 * and sometimes the rest of its line too.
 */
export function toPrintable(text: string, hasGlyph: (character: string) => boolean): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u2007\u202F]/g, '\u00A0')
    .replace(/[^\S\n\u00A0\uFEFF]/g, ' ')
    .replace(SYMBOL, (symbol) => {
      const visible = symbol.replace(INVISIBLE, '');
      // A look-alike is better than a gap: the plain letter for a bold or full-width one.
      const spellings = [visible, visible.normalize('NFKC')];
      return spellings.find((spelling) => Array.from(spelling).every(hasGlyph)) ?? REPLACEMENT;
    });
}
