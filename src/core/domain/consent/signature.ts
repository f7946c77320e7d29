import * as v from 'valibot';
import { ClientNameSchema } from '../client/client';

const MAX_STROKES = 200;
const MAX_SIGNATURE_LENGTH = 16_000;

/** The points of one line, as SVG lists them: `12,40 15,38`. */
const StrokeSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_SIGNATURE_LENGTH),
  v.regex(/^\d{1,3},\d{1,3}(?: \d{1,3},\d{1,3})*$/),
);

/** Drawn with a finger or a pen, or typed by a client who cannot draw one. */
export const SignatureSchema = v.variant('kind', [
  v.object({
    kind: v.literal('drawn'),
    strokes: v.pipe(
      v.array(StrokeSchema),
      v.nonEmpty(),
      v.maxLength(MAX_STROKES, 'ERROR_TOO_MANY'),
      v.check((strokes) => strokes.join('').length <= MAX_SIGNATURE_LENGTH, 'ERROR_TOO_MANY'),
    ),
  }),
  v.object({ kind: v.literal('typed'), name: ClientNameSchema }),
]);
export type Signature = v.InferOutput<typeof SignatureSchema>;

/** The box that a stroke's points lie in, whatever the size of the screen. */
export const SIGNATURE_BOX = { width: 600, height: 200 };

interface Point {
  x: number;
  y: number;
}

/** A line that was drawn on a pad of the given width. What left the pad runs along its edge. */
export function toStroke(points: readonly Point[], padWidth: number): string {
  const { width, height } = SIGNATURE_BOX;
  const inBox = (value: number, limit: number): number =>
    Math.min(limit, Math.max(0, Math.round((value * width) / padWidth)));
  // A line from a point to itself is a dot. A point alone would not show.
  const line = points.length === 1 ? [...points, ...points] : points;
  return line.map(({ x, y }) => `${inBox(x, width)},${inBox(y, height)}`).join(' ');
}

export function pointsOf(stroke: string): Point[] {
  return stroke.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
}
