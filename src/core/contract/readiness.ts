import * as v from 'valibot';
import { ADMINS } from '@/core/domain/roles';
import { IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { NamingQuerySchema } from './entries';

/** What would hurt a consultation, the gravest first. */
export const GAP_KINDS = [
  'NO_BASE',
  'NO_INDICATOR',
  'NO_REGION',
  'CAUTION_WITHOUT_BASE',
  'STARTER',
  'UNASSESSED',
  'NO_LIMIT',
  'NO_JAR',
  'NO_COMPOSITION',
  'NO_SHELF_LIFE',
  'UNHELPED',
  'NOT_OFFERED',
  'PRODUCT_TEXTS',
  'INDICATOR_TEXTS',
] as const;
export type GapKind = (typeof GAP_KINDS)[number];

const GapSchema = v.object({
  kind: v.picklist(GAP_KINDS),
  /** The products, indicators, cautions or regions that have it. None where the whole catalogue has. */
  entries: v.array(
    v.object({
      id: IdSchema,
      name: v.string(),
      /** The languages that lack a text. */
      locales: v.optional(v.array(v.string())),
      /** The regions in which a caution leaves no base. */
      regions: v.optional(v.array(v.string())),
    }),
  ),
});
export type Gap = v.InferOutput<typeof GapSchema>;

export const getReadiness = endpoint({
  method: 'GET',
  path: '/secured/api/admin/catalogue/readiness',
  summary: 'List what would hurt a consultation, among the entries in use',
  access: ADMINS,
  query: NamingQuerySchema,
  reply: v.object({ gaps: v.array(GapSchema) }),
});
