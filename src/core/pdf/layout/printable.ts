export const REPLACEMENT = '\uFFFD';

/** A character with its accents and joiners, or an emoji with all that is joined to it. */
export const SYMBOL =
  /\p{RI}{2}|[^\n](?:\u200D\p{Extended_Pictographic}|\p{M}|\p{Emoji_Modifier}|\p{Join_Control}|[\u{E0020}-\u{E007F}])*/gu;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

interface Repertoire {
  isInFont: (text: string) => boolean;
  /** What the font lacks can be drawn in another way, and so stays. */
  canPaint: boolean;
}

/**
 * Leaves only line feeds and characters that can be drawn. jsPDF drops any other without a trace,
 * and sometimes the rest of its line too.
 */
export function toPrintable(text: string, { isInFont, canPaint }: Repertoire): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u2007\u202F]/g, '\u00A0')
    .replace(/[^\S\n\u00A0\uFEFF]/g, ' ')
    .replace(SYMBOL, (symbol) => {
      const visible = symbol.replace(INVISIBLE, '');
      if (isInFont(visible)) return visible;
      if (canPaint) return symbol;
      // A look-alike is better than a gap: the plain letter for a bold or full-width one.
      const plain = visible.normalize('NFKC');
      return isInFont(plain) ? plain : REPLACEMENT;
    });
}
