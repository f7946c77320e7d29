import * as v from 'valibot';
import { ScoreSchema } from '@/core/domain/catalogue/catalogue';
import { ADMINS, BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, DaySchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';

// No route here takes a filter: two answers that differ by a few clients would give those away.

const AMOUNT = { jars: CountSchema, ml: CountSchema };

export const getInsights = endpoint({
  method: 'GET',
  path: '/secured/api/local-admin/insights',
  summary: "Count the past 12 whole months in each of the caller's regions. Small cells are absent",
  access: BACK_OFFICE,
  reply: v.object({
    months: v.array(v.string()),
    regions: v.array(
      v.object({
        id: IdSchema,
        name: v.string(),
        sharingSalons: CountSchema,
        months: v.array(v.object({ month: v.string(), ...AMOUNT })),
        products: v.array(v.object({ productId: IdSchema, ...AMOUNT })),
        conditions: v.array(v.object({ indicatorId: IdSchema, ...AMOUNT })),
        /** Jars that were mixed after a proposal. */
        proposals: v.nullable(v.object({ kept: CountSchema, changed: CountSchema })),
        /** Clients at their first follow-up on a condition. */
        progress: v.array(
          v.object({ indicatorId: IdSchema, improved: CountSchema, unhelped: CountSchema }),
        ),
      }),
    ),
  }),
});
export type Insights = v.InferOutput<typeof getInsights.reply>;

export const getQuietSalons = endpoint({
  method: 'GET',
  path: '/secured/api/local-admin/insights/quiet-salons',
  summary: 'List the salons that have saved no formula and no jar for 60 days, the latest first',
  access: BACK_OFFICE,
  reply: v.array(
    v.object({
      /** Of the salon's oldest account that the caller manages. */
      email: v.string(),
      companyName: v.string(),
      regionId: v.nullable(IdSchema),
      lastSavedOn: DaySchema,
    }),
  ),
});
export type QuietSalon = v.InferOutput<typeof getQuietSalons.reply>[number];

export const getOutcomes = endpoint({
  method: 'GET',
  path: '/secured/api/admin/outcomes',
  summary:
    'Set each score beside the adjusted change in severity at follow-ups. It is observational',
  access: ADMINS,
  reply: v.array(
    v.object({
      productId: IdSchema,
      indicatorId: IdSchema,
      isBase: v.boolean(),
      clients: CountSchema,
      score: ScoreSchema,
      /** In steps of severity, with its 95% interval. Below zero is better. */
      change: v.number(),
      low: v.number(),
      high: v.number(),
      flag: v.nullable(v.picklist(['WORSE', 'BETTER'])),
    }),
  ),
});
