import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { text, TimeSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, QueryIdSchema } from './fields';

const PATH = '/secured/api/user/logins';

export const MAX_LISTED_LOGINS = 50;

const DeviceLoginSchema = v.object({
  id: v.string(),
  /** As the browser describes itself. Empty if it does not. */
  device: v.string(),
  release: v.nullable(v.string()),
  /** Its app is older than the server, and may lack some of today's checks. */
  isOutdated: v.boolean(),
  isCurrent: v.boolean(),
  state: v.picklist(['open', 'ended', 'lost']),
  createdAt: TimeSchema,
  lastContactAt: TimeSchema,
});
export type DeviceLogin = v.InferOutput<typeof DeviceLoginSchema>;

export const getLogins = endpoint({
  method: 'GET',
  path: PATH,
  summary: `List the caller's ${MAX_LISTED_LOGINS} latest logins or, for an owner, a colleague's`,
  access: ROLES,
  query: v.object({ accountId: v.optional(QueryIdSchema) }),
  reply: v.array(DeviceLoginSchema),
});

export const endDeviceLogin = endpoint({
  method: 'POST',
  path: `${PATH}/end`,
  summary: "End one of those logins. A lost device drops the salon's records at its next contact",
  access: ROLES,
  body: v.object({ id: text(100), isLost: v.optional(v.boolean(), false) }),
  reply: DoneSchema,
});
