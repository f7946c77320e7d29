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
