import type { Painter, PdfFonts } from '@/core/pdf/fonts';
import { FONT_NAMES, fontFamilyOf } from '@/core/pdf/layout/theme';

/** Finer than a label printer's 300 dpi. */
const PIXELS_PER_POINT = 450 / 72;
const MEASURING_SIZE = 100;
/** How far ink may reach around a line, as shares of the type size. Thai stacks its marks high. */
const REACH = { side: 0.25, above: 1.4, below: 0.7 };

/** The browser joins Arabic letters, orders mixed directions and finds a font for each script. */
export async function createCanvasPainter(fonts: PdfFonts): Promise<Painter> {
  for (const weight of ['regular', 'medium'] as const) {
    const file = Uint8Array.from(fonts[weight], (byte) => byte.charCodeAt(0));
    document.fonts.add(await new FontFace(FONT_NAMES[weight], file).load());
  }
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas');

  const measure: Painter['measure'] = (text, weight) => {
    context.font = `${MEASURING_SIZE}px ${fontFamilyOf(weight)}`;
    return context.measureText(text).width / MEASURING_SIZE;
  };
  const paint: Painter['paint'] = ({ text, weight, size, colour, isRightToLeft }) => {
    const em = size * PIXELS_PER_POINT;
    canvas.width = Math.ceil((measure(text, weight) + 2 * REACH.side) * em);
    canvas.height = Math.ceil((REACH.above + REACH.below) * em);
    context.font = `${em}px ${fontFamilyOf(weight)}`;
    context.fillStyle = colour;
    context.direction = isRightToLeft ? 'rtl' : 'ltr';
    context.textAlign = 'left';
    context.fillText(text, REACH.side * em, REACH.above * em, canvas.width - 2 * REACH.side * em);
    return {
      png: canvas.toDataURL('image/png'),
      left: -REACH.side,
      top: -REACH.above,
      width: canvas.width / em,
      height: canvas.height / em,
    };
  };
  return { measure, paint };
}
