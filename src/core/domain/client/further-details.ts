import * as v from 'valibot';
import { IngredientNameSchema } from '../catalogue/safety-data';
import { DaySchema, text, UuidSchema } from '../values';

/**
 * What a client's card has gained since release 0.2.0. A line here is all that storing, merging,
 * syncing and exporting a new detail takes. Its values are texts: an array is a list, to which two
 * tablets can add side by side, and anything else is a single value.
 */
export const FURTHER_DETAILS = {
  avoidedIngredients: v.array(IngredientNameSchema),
  phone: v.pipe(text(40), v.trim()),
  email: v.pipe(text(254), v.trim()),
  birthDate: v.union([v.literal(''), DaySchema]),
  medication: v.array(v.pipe(text(500), v.trim(), v.nonEmpty())),
  /** When the cautions that pass were last asked about. A list, so that tablets never disagree. */
  cautionsAskedOn: v.array(DaySchema),
  /** The days on which notes were imported that nobody has read yet. */
  unreadNotesOf: v.array(DaySchema),
  /** Cards with the same name or phone that belong to someone else. */
  differentFrom: v.array(UuidSchema),
} satisfies Record<string, v.GenericSchema<string> | v.GenericSchema<string[]>>;

/** A card without a detail lacks its key. An edit without the key leaves it, and `''` or `[]` clears it. */
export const FurtherDetailsSchema = v.partial(v.object(FURTHER_DETAILS));
export type FurtherDetails = v.InferOutput<typeof FurtherDetailsSchema>;

export type FurtherField = keyof FurtherDetails;
export const FURTHER_FIELDS = Object.keys(FURTHER_DETAILS) as FurtherField[];

export type FurtherSingleField = {
  [Field in FurtherField]: Required<FurtherDetails>[Field] extends string ? Field : never;
}[FurtherField];

export const isSingle = (field: FurtherField): field is FurtherSingleField =>
  !('item' in FURTHER_DETAILS[field]);

type DetailSchema = v.GenericSchema<string> | { item: v.GenericSchema<string> };

/** What one fact of this field holds. */
export function valueSchemaOf(field: FurtherField): v.GenericSchema<string> {
  const schema = FURTHER_DETAILS[field] as DetailSchema;
  return 'item' in schema ? schema.item : schema;
}
