import * as v from 'valibot';
import { IngredientNameSchema } from '../catalogue/safety-data';
import { PercentSchema } from '../share';
import { DaySchema, IdSchema, UuidSchema } from '../values';

const MAX_ACKNOWLEDGEMENTS = 1000;
const MAX_SOURCES = 400;

/**
 * Release 0.2.0 fails on any other kind in `acknowledgements`, so this list is closed.
 * `percent` is a share of the volume mixed, rounded up. A product that is used neat has 100.
 */
const FirstWarningSchema = v.variant('kind', [
  v.object({
    kind: v.literal('CAUTION'),
    productId: IdSchema,
    cautionId: IdSchema,
    percent: PercentSchema,
  }),
  v.object({ kind: v.literal('AVOIDED'), productId: IdSchema, percent: PercentSchema }),
  v.object({
    kind: v.literal('OVERDOSE'),
    productId: IdSchema,
    percent: PercentSchema,
    limitPercent: PercentSchema,
  }),
  v.object({
    kind: v.literal('SUBSTANCE'),
    substanceId: IdSchema,
    productIds: v.pipe(v.array(IdSchema), v.maxLength(MAX_SOURCES)),
    percent: PercentSchema,
    limitPercent: PercentSchema,
  }),
  /** The lower id comes first. */
  v.object({ kind: v.literal('CONFLICT'), productIds: v.tuple([IdSchema, IdSchema]) }),
]);
export type FirstWarning = v.InferOutput<typeof FirstWarningSchema>;

/** A new kind goes here, and its rule in `check-formula.ts`. The compiler asks for the rest. */
const FurtherWarningSchema = v.variant('kind', [
  /** `ingredient` is its name on the client's card. */
  v.object({
    kind: v.literal('INGREDIENT'),
    productId: IdSchema,
    ingredient: IngredientNameSchema,
    percent: PercentSchema,
  }),
  /** The cream holds all the products of a jar that the client reacted to. */
  v.object({
    kind: v.literal('REACTION'),
    reactionUuid: UuidSchema,
    noticedOn: DaySchema,
    productIds: v.pipe(v.array(IdSchema), v.maxLength(MAX_SOURCES)),
  }),
  /** Not certain for a jar whose lot is missing, or looks like a recalled one. */
  v.object({
    kind: v.literal('RECALLED'),
    productId: IdSchema,
    isCertain: v.boolean(),
    /** The product's recalls, so that an answer does not cover a later one. */
    recallUuids: v.optional(v.pipe(v.array(UuidSchema), v.maxLength(MAX_ACKNOWLEDGEMENTS))),
  }),
  /** Banned or disabled in the catalogue. */
  v.object({ kind: v.literal('WITHDRAWN'), productId: IdSchema }),
]);
export type FurtherWarning = v.InferOutput<typeof FurtherWarningSchema>;

export type Warning = FirstWarning | FurtherWarning;

export const isFirstKind = (warning: Warning): warning is FirstWarning =>
  FirstWarningSchema.options.some(({ entries }) => entries.kind.literal === warning.kind);

/** What a formula keeps: each warning as it stood when the consultant acknowledged it. */
export const AcknowledgementsSchema = v.pipe(
  v.array(FirstWarningSchema),
  v.maxLength(MAX_ACKNOWLEDGEMENTS, 'ERROR_TOO_MANY'),
);

/** The same for the later kinds, in a field that release 0.2.0 skips. */
export const FurtherAcknowledgementsSchema = v.optional(
  v.pipe(v.array(FurtherWarningSchema), v.maxLength(MAX_ACKNOWLEDGEMENTS, 'ERROR_TOO_MANY')),
);

/** Names what a warning is about. It stays the same when volumes or the order of lines change. */
export function identityOf(warning: Warning): string {
  switch (warning.kind) {
    case 'CAUTION':
      return `CAUTION:${warning.productId}:${warning.cautionId}`;
    case 'AVOIDED':
    case 'OVERDOSE':
    case 'WITHDRAWN':
      return `${warning.kind}:${warning.productId}`;
    case 'INGREDIENT':
      return `INGREDIENT:${warning.productId}:${warning.ingredient}`;
    case 'RECALLED':
      return `RECALLED:${warning.productId}:${warning.isCertain}`;
    case 'REACTION':
      return `REACTION:${warning.reactionUuid}`;
    case 'SUBSTANCE':
      return `SUBSTANCE:${warning.substanceId}`;
    case 'CONFLICT':
      return `CONFLICT:${warning.productIds.join(':')}`;
  }
}

/** The warnings to show on one product's line. */
export function warningsAbout(productId: number, warnings: readonly Warning[]): Warning[] {
  return warnings.filter((warning) =>
    'productIds' in warning
      ? warning.productIds.includes(productId)
      : warning.productId === productId,
  );
}

/** Whether it comes from the client's record, and not from the mix alone. */
export const isAboutClient = ({ kind }: Warning): boolean =>
  kind === 'CAUTION' || kind === 'AVOIDED' || kind === 'INGREDIENT' || kind === 'REACTION';
