import * as v from 'valibot';
import { AcknowledgementsSchema, FurtherAcknowledgementsSchema } from '../safety/warning';
import { IdSchema, text, UuidSchema, VolumeSchema } from '../values';

export const MAX_LINES = 200;
export const MAX_COMMENT_LENGTH = 5000;

export const PRIORITIES = ['LOW', 'MEDIUM', 'HIGH'] as const;
export type Priority = (typeof PRIORITIES)[number];

const CommentSchema = v.nullish(text(MAX_COMMENT_LENGTH), '');

const ConditionSchema = v.object({
  skinIndicatorId: IdSchema,
  priority: v.nullish(v.picklist(PRIORITIES), 'MEDIUM'),
});
export type Condition = v.InferOutput<typeof ConditionSchema>;

const PortionSchema = v.object({ productId: IdSchema, volume: v.nullish(VolumeSchema, 0) });
/** A product in the jar. */
export type Portion = v.InferOutput<typeof PortionSchema>;

const shelfLine = (role: 'WASH' | 'CARE') =>
  v.object({
    ...PortionSchema.entries,
    mixtureRole: v.nullish(v.picklist(['WASH', 'CARE']), role),
    comment: CommentSchema,
  });
/** A wash or care product, which is handed over as it is. */
export type ShelfLine = v.InferOutput<ReturnType<typeof shelfLine>>;

const lines = <Line extends v.GenericSchema>(line: Line) =>
  v.nullish(v.pipe(v.array(line), v.maxLength(MAX_LINES, 'ERROR_TOO_MANY')), () => []);

const PdfSwitchSchema = v.nullish(v.boolean(), true);
export const PdfOptionsSchema = v.object({
  showCompanyData: PdfSwitchSchema,
  showReadyProducts: PdfSwitchSchema,
  showSpecialMixedProducts: PdfSwitchSchema,
  showVolume: PdfSwitchSchema,
  showWashProducts: PdfSwitchSchema,
});
export type PdfOptions = v.InferOutput<typeof PdfOptionsSchema>;
export const DEFAULT_PDF_OPTIONS: PdfOptions = v.parse(PdfOptionsSchema, {});

/** What a consultant decides: a formula without its identity, versions and dates. */
export const FormulaContentSchema = v.object({
  skinIndicatorWithPriorityDtos: lines(ConditionSchema),
  washProducts: lines(shelfLine('WASH')),
  readyProducts: lines(shelfLine('CARE')),
  washComment: CommentSchema,
  readyComment: CommentSchema,
  specialMixedProducts: v.nullish(
    v.object({
      comment: CommentSchema,
      baseProducts: lines(PortionSchema),
      activeProducts: lines(PortionSchema),
    }),
    {},
  ),
  /** The `baseSize` of the jar that was picked, which an adjusted base volume no longer tells. */
  jarBaseSize: v.nullish(VolumeSchema, null),
  /** The base and actives of its last proposal. The brand's statistics set them against its jars. */
  proposedIds: v.optional(v.pipe(v.array(IdSchema), v.maxLength(2 * MAX_LINES, 'ERROR_TOO_MANY'))),
  pdfOptions: v.nullish(PdfOptionsSchema, null),
  clientUuid: v.nullish(UuidSchema, null),
  acknowledgements: v.nullish(AcknowledgementsSchema, () => []),
  furtherAcknowledgements: FurtherAcknowledgementsSchema,
});
export type FormulaContent = v.InferOutput<typeof FormulaContentSchema>;

export const emptyFormula = (): FormulaContent => v.parse(FormulaContentSchema, {});

/** The content alone, with its keys in one fixed order, so that it can be compared and hashed. */
export const contentOf = (formula: FormulaContent): FormulaContent =>
  v.parse(FormulaContentSchema, formula);

export function hasSameContent(one: FormulaContent, other: FormulaContent): boolean {
  return JSON.stringify(contentOf(one)) === JSON.stringify(contentOf(other));
}

/** The content as text, for comparing. How it came about or was printed is no part of a formula. */
export const essenceOf = (formula: FormulaContent): string =>
  JSON.stringify(contentOf({ ...formula, pdfOptions: null, proposedIds: undefined }));

export const isSameFormula = (one: FormulaContent, other: FormulaContent): boolean =>
  essenceOf(one) === essenceOf(other);

export function portionsOf({ specialMixedProducts }: FormulaContent): Portion[] {
  return [...specialMixedProducts.baseProducts, ...specialMixedProducts.activeProducts];
}

/** The formula as it is handed over: a component at 0 ml is not in the jar. */
export function withoutEmptyPortions<Formula extends FormulaContent>(formula: Formula): Formula {
  const cream = formula.specialMixedProducts;
  const measured = (portions: Portion[]): Portion[] => portions.filter(({ volume }) => volume > 0);
  const baseProducts = measured(cream.baseProducts);
  const activeProducts = measured(cream.activeProducts);
  return { ...formula, specialMixedProducts: { ...cream, baseProducts, activeProducts } };
}

export function productIdsOf(formula: FormulaContent): number[] {
  const allLines = [...portionsOf(formula), ...formula.washProducts, ...formula.readyProducts];
  return [...new Set(allLines.map((line) => line.productId))];
}
