import * as v from 'valibot';
import { ReportSchema } from '@/core/domain/reaction/report';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema, DaySchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { PageQuerySchema, QueryIdSchema } from './fields';

const PATH = '/secured/api/admin/reaction-reports';

export const getReactionReports = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Page the reactions that salons have reported, newest first. `search` is a whole lot',
  access: ADMINS,
  query: v.object({
    ...PageQuerySchema.entries,
    /** Whose lot `search` is, since two products may have lots of one name. */
    productId: v.optional(QueryIdSchema),
  }),
  reply: v.object({
    reports: v.array(v.object({ id: IdSchema, receivedOn: DaySchema, ...ReportSchema.entries })),
    totalPages: CountSchema,
  }),
});
export type ReportPage = v.InferOutput<typeof getReactionReports.reply>;

const JarCountSchema = v.object({ jars: CountSchema, reportedJars: CountSchema });

export const getReportedLots = endpoint({
  method: 'GET',
  path: `${PATH}/lots`,
  summary: 'Count the reported jars of each lot in the past year, flagged lots first',
  access: ADMINS,
  reply: v.array(
    v.object({
      productId: IdSchema,
      lot: v.string(),
      ...JarCountSchema.entries,
      /** The product's other lots together. */
      others: JarCountSchema,
      isFlagged: v.boolean(),
      isRecalled: v.boolean(),
    }),
  ),
});
export type ReportedLot = v.InferOutput<typeof getReportedLots.reply>[number];
