import * as v from 'valibot';
import { MAX_INCI_LENGTH } from '../catalogue/usage-data';
import {
  emptyFormula,
  MAX_LINES,
  type FormulaContent,
  type Portion,
  type ShelfLine,
} from '../formula/formula';
import { LocaleKeySchema } from '../locale';
import { referenceOf } from '../reference';
import { AcknowledgementsSchema, FurtherAcknowledgementsSchema } from '../safety/warning';
import { DaySchema, IdSchema, text, UuidSchema, VolumeSchema } from '../values';
import { HandoutSchema } from './handout';

export const MAX_LOT_LENGTH = 60;
const MAX_NAME_LENGTH = 1000;
const MAX_PRECAUTION_LENGTH = 20_000;
const MAX_PRECAUTIONS = 1000;
/** No more names fit into the lists of all components. */
const MAX_INGREDIENTS = MAX_LINES * MAX_INCI_LENGTH;

export const LotSchema = v.pipe(text(MAX_LOT_LENGTH), v.trim());

const ComponentSchema = v.object({
  productId: IdSchema,
  role: v.picklist(['BASE', 'ACTIVE']),
  name: text(MAX_NAME_LENGTH),
  inci: v.optional(text(MAX_INCI_LENGTH), ''),
  volume: VolumeSchema,
  lot: v.optional(LotSchema, ''),
});

/** One jar as it was mixed. It holds texts, so that no later change of the catalogue alters it. */
export const BatchContentSchema = v.object({
  formulaUuid: UuidSchema,
  clientUuid: v.nullish(UuidSchema, null),
  mixedOn: DaySchema,
  useBy: v.nullish(DaySchema, null),
  /** The language of its names and precautions. */
  language: LocaleKeySchema,
  components: v.pipe(
    v.array(ComponentSchema),
    v.nonEmpty(),
    v.maxLength(2 * MAX_LINES, 'ERROR_TOO_MANY'),
  ),
  precautions: v.optional(
    v.pipe(v.array(text(MAX_PRECAUTION_LENGTH)), v.maxLength(MAX_PRECAUTIONS, 'ERROR_TOO_MANY')),
    () => [],
  ),
  acknowledgements: v.optional(AcknowledgementsSchema, () => []),
  furtherAcknowledgements: FurtherAcknowledgementsSchema,
  /** What the product is, as its label says. */
  productFunction: v.optional(text(MAX_PRECAUTION_LENGTH)),
  /** The merged list. Absent if a component lacked percentages, and from the jars of 0.2.0. */
  ingredients: v.optional(
    v.pipe(v.array(text(2 * MAX_INCI_LENGTH)), v.maxLength(MAX_INGREDIENTS, 'ERROR_TOO_MANY')),
  ),
  /** Absent from the jars of release 0.2.0. */
  handout: v.optional(HandoutSchema),
});
export type BatchContent = v.InferOutput<typeof BatchContentSchema>;
export type BatchInput = v.InferInput<typeof BatchContentSchema>;

/** The content alone, with its keys in one fixed order. */
export const batchContentOf = (batch: BatchInput): BatchContent =>
  v.parse(BatchContentSchema, batch);

/** What was handed over with a jar, in the shape that the checks read. */
export function goodsIn(batch: BatchContent): FormulaContent {
  const { components, handout, clientUuid, acknowledgements, furtherAcknowledgements } = batch;
  const inRole = (wanted: 'BASE' | 'ACTIVE'): Portion[] =>
    components.filter(({ role }) => role === wanted);
  const shelf = (part: 'cleansers' | 'care', mixtureRole: ShelfLine['mixtureRole']): ShelfLine[] =>
    handout?.[part].products.map((line) => ({ ...line, mixtureRole })) ?? [];
  return {
    ...emptyFormula(),
    specialMixedProducts: {
      comment: '',
      baseProducts: inRole('BASE'),
      activeProducts: inRole('ACTIVE'),
    },
    washProducts: shelf('cleansers', 'WASH'),
    readyProducts: shelf('care', 'CARE'),
    clientUuid,
    acknowledgements,
    furtherAcknowledgements,
  };
}

/** Such as `260302-1DQQ-R7JX`: the day and 40 random bits, so that no tablet needs to ask. */
export function batchNumberOf({ uuid, mixedOn }: { uuid: string; mixedOn: string }): string {
  return `${mixedOn.slice(2).replaceAll('-', '')}-${referenceOf(uuid)}`;
}
