import * as v from 'valibot';
import { MAX_COMMENT_LENGTH, MAX_LINES, PRIORITIES } from '../formula/formula';
import { DaySchema, IdSchema, text, VolumeSchema } from '../values';

const MAX_TEXT_LENGTH = 20_000;
const MAX_TEXTS = 3000;
/** A routine names the cream and both shelves, morning and evening. */
const MAX_HANDOUT_LINES = 2 * (1 + 2 * MAX_LINES);

const TextSchema = text(MAX_TEXT_LENGTH);
const CommentSchema = text(MAX_COMMENT_LENGTH);
const TextsSchema = v.pipe(v.array(TextSchema), v.maxLength(MAX_TEXTS, 'ERROR_TOO_MANY'));
const lines = <Line extends v.GenericSchema>(line: Line) =>
  v.pipe(v.array(line), v.maxLength(MAX_HANDOUT_LINES, 'ERROR_TOO_MANY'));

const productNotes = { productId: IdSchema, description: TextSchema, warnings: TextsSchema };

const ShelfSchema = v.object({
  products: lines(
    v.object({ ...productNotes, name: TextSchema, volume: VolumeSchema, comment: CommentSchema }),
  ),
  advice: CommentSchema,
});

/** All that a client is told beside the recipe, in the words and the language of that day. */
export const HandoutSchema = v.object({
  conditions: lines(
    v.object({ name: TextSchema, priority: v.picklist(PRIORITIES), warnings: TextsSchema }),
  ),
  /** The names and volumes are the jar's `components`. */
  cream: v.object({
    products: lines(v.object(productNotes)),
    howToApply: TextSchema,
    advice: CommentSchema,
  }),
  cleansers: ShelfSchema,
  care: ShelfSchema,
  /** In order of use. */
  routine: lines(
    v.object({
      time: v.picklist(['MORNING', 'EVENING']),
      part: v.picklist(['cream', 'cleansers', 'care']),
      name: TextSchema,
    }),
  ),
  /** The warnings, and the advice about a doctor and the sun. */
  notes: TextsSchema,
  reviewOn: DaySchema,
  smallPrint: TextSchema,
});
export type Handout = v.InferOutput<typeof HandoutSchema>;
