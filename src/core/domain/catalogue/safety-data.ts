import * as v from 'valibot';
import { PercentSchema } from '../share';
import { IdSchema, text } from '../values';

export const MAX_SAFETY_ENTRIES = 500;

const IdSetSchema = v.pipe(
  v.array(IdSchema),
  v.maxLength(MAX_SAFETY_ENTRIES, 'ERROR_TOO_MANY'),
  v.transform((ids) => [...new Set(ids)].sort((one, other) => one - other)),
);

const termFields = {
  id: IdSchema,
  nameKey: v.string(),
  /** Taken off the list: no longer offered, but still named wherever a record holds it. */
  retired: v.optional(v.boolean()),
};

/** A reason to withhold products, such as pregnancy. It is set on clients and on products. */
export const CautionSchema = v.object({
  ...termFields,
  /** It may begin or end between two visits, so each visit asks about it. */
  passes: v.optional(v.boolean()),
});
export type Caution = v.InferOutput<typeof CautionSchema>;

/** A substance of which the finished mix may hold only so much, whichever products bring it. */
export const SubstanceSchema = v.object({ ...termFields, limitPercent: PercentSchema });
export type Substance = v.InferOutput<typeof SubstanceSchema>;

const StrengthsSchema = v.pipe(
  v.array(v.object({ substanceId: IdSchema, percent: PercentSchema })),
  v.maxLength(MAX_SAFETY_ENTRIES, 'ERROR_TOO_MANY'),
  v.check(
    (rows) => new Set(rows.map((row) => row.substanceId)).size === rows.length,
    'ERROR_SUBSTANCE_TWICE',
  ),
);

export const SafetyDataSchema = v.object({
  /** Tells "no cautions apply" from "nobody has looked". The other fields count either way. */
  assessed: v.optional(v.boolean(), false),
  cautionIds: v.optional(IdSetSchema, () => []),
  /** The most that an active may be of the volume mixed. */
  maxSharePercent: v.nullish(PercentSchema, null),
  /** The products that it must not share a jar with. Either of a pair may name the other. */
  conflictIds: v.optional(IdSetSchema, () => []),
  /** How much of each limited substance the product itself holds. */
  strengths: v.optional(StrengthsSchema, () => []),
});
export type SafetyData = v.InferOutput<typeof SafetyDataSchema>;

export const MAX_INGREDIENT_NAME_LENGTH = 200;

/** An ingredient as a person names it: on a client's card, or as a synonym. */
export const IngredientNameSchema = v.pipe(
  text(MAX_INGREDIENT_NAME_LENGTH),
  v.trim(),
  v.nonEmpty(),
);

/** The part of a client's record that the checks read. */
export const SensitivitiesSchema = v.object({
  cautionIds: v.optional(IdSetSchema, () => []),
  avoidedProductIds: v.optional(IdSetSchema, () => []),
  avoidedIngredients: v.optional(v.array(IngredientNameSchema)),
});
export type Sensitivities = v.InferOutput<typeof SensitivitiesSchema> & {
  /** They are records of their own, which whoever reads the card adds. */
  reactions?: readonly PastReaction[];
};

export interface PastReaction {
  uuid: string;
  noticedOn: string;
  components: readonly { productId: number; volume: number }[];
}
