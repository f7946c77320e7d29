import * as v from 'valibot';
import { DaySchema, IdSchema } from '../values';
import { ReactionSchema, type Reaction } from './reaction';

/** All that the brand learns of a reaction. */
export const ReportSchema = v.object({
  products: v.array(v.object({ productId: IdSchema, lot: v.string() })),
  mixedOn: DaySchema,
  ...v.pick(ReactionSchema, ['noticedOn', 'symptoms', 'severity']).entries,
});
export type Report = v.InferOutput<typeof ReportSchema>;

/** The tablet's preview and the server's inbox both come from here, so they cannot differ. */
export const reportOf = (reaction: Reaction): Report =>
  v.parse(ReportSchema, { ...reaction, products: reaction.components });
