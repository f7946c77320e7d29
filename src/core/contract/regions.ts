import * as v from 'valibot';
import { LocaleSchema } from '@/core/domain/locale';
import { ADMINS, BACK_OFFICE } from '@/core/domain/roles';
import { CountSchema, IdSchema, text } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, IdQuerySchema } from './fields';

const MAX_NAME_LENGTH = 100;
const PATH = '/secured/api/admin/regions';

export const RegionSchema = v.object({
  id: IdSchema,
  name: v.string(),
  defaultLocale: LocaleSchema,
  enabled: v.boolean(),
  version: CountSchema,
});
export type Region = v.InferOutput<typeof RegionSchema>;

/** How many people belong to a region. It can be deleted only when none do. */
const UsageSchema = v.object({
  users: CountSchema,
  localAdmins: CountSchema,
  candidates: CountSchema,
});
export type RegionUsage = v.InferOutput<typeof UsageSchema>;

export const getRegions = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'List the regions by name, with how many people belong to each',
  access: ADMINS,
  reply: v.array(v.object({ ...RegionSchema.entries, usage: UsageSchema })),
});

export const saveRegion = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Create a region or, with an id, change it. A stale version or a taken name gets 409',
  access: ADMINS,
  body: v.object({
    id: v.nullish(IdSchema),
    version: v.nullish(CountSchema),
    name: v.pipe(text(MAX_NAME_LENGTH), v.trim(), v.nonEmpty()),
    defaultLocale: LocaleSchema,
    enabled: v.boolean(),
  }),
  reply: RegionSchema,
});

export const deleteRegion = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Delete a region with its offer. One in use gets 409, with a fault for each kind of use',
  access: ADMINS,
  query: IdQuerySchema,
  reply: DoneSchema,
});

export const getMyRegions = endpoint({
  method: 'GET',
  path: '/secured/api/local-admin/myregions',
  summary: 'List the regions that the caller manages: all of them for an administrator',
  access: BACK_OFFICE,
  reply: v.array(RegionSchema),
});
