import * as v from 'valibot';
import { LotSchema } from '../jar/batch';
import { inForceByProduct, RankSchema, type Ranked } from '../ranked';
import { IdSchema, UuidSchema } from '../values';

/** The lot that really went into a finished jar. The batch keeps what was first typed. */
export const LotCorrectionSchema = v.object({
  batchUuid: UuidSchema,
  /** The jar's client, with whom the correction is exported and erased. */
  clientUuid: v.nullish(UuidSchema, null),
  productId: IdSchema,
  lot: LotSchema,
  rank: RankSchema,
});
export type LotCorrection = v.InferOutput<typeof LotCorrectionSchema>;

/** A jar's components with the lots in force. A corrected one also has its `originalLot`. */
export function withCorrectedLots<Part extends { productId: number; lot: string }>(
  components: readonly Part[],
  correctionsOfJar: readonly (LotCorrection & Ranked)[],
): (Part & { originalLot?: string })[] {
  const inForce = inForceByProduct(correctionsOfJar);
  return components.map((part) => {
    const lot = inForce.get(part.productId)?.lot ?? part.lot;
    return lot === part.lot ? part : { ...part, lot, originalLot: part.lot };
  });
}
