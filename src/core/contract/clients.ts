import * as v from 'valibot';
import { ClientDetailsSchema } from '@/core/domain/client/client';
import { ClientFactsSchema } from '@/core/domain/client/client-facts';
import { ROLES } from '@/core/domain/roles';
import { TimeSchema, UuidSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';

export const ClientSchema = v.object({
  uuid: UuidSchema,
  authorUid: v.string(),
  createdDate: TimeSchema,
  modifiedDate: TimeSchema,
  ...ClientFactsSchema.entries,
});
export type Client = v.InferOutput<typeof ClientSchema>;

const PATH = '/secured/api/clients';
const UuidQuerySchema = v.object({ uuid: UuidSchema });

export const getClient = endpoint({
  method: 'GET',
  path: PATH,
  summary: "Read one of the salon's clients, with what the facts come to. An erased one gets 410",
  access: ROLES,
  query: UuidQuerySchema,
  reply: v.object({
    ...ClientSchema.entries,
    // Merged notes may be longer than one consultant can write.
    details: v.object({ ...ClientDetailsSchema.entries, notes: v.string() }),
  }),
});

export const saveClient = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Create a client, or merge an edit into one. It is safe to repeat',
  access: ROLES,
  body: v.object({ uuid: UuidSchema, ...ClientFactsSchema.entries }),
  reply: ClientSchema,
});

export const eraseClient = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Erase a client with all that names them, for good. It is safe to repeat',
  access: ROLES,
  query: UuidQuerySchema,
  reply: DoneSchema,
});

export const MAX_CLIENTS_ASKED = 1000;

export const findErasedClients = endpoint({
  method: 'POST',
  path: `${PATH}/erased`,
  summary:
    'Tell which of these clients are erased, for a device that left their salon with unsent work',
  access: ROLES,
  body: v.object({
    uuids: v.pipe(v.array(UuidSchema), v.maxLength(MAX_CLIENTS_ASKED, 'ERROR_TOO_MANY')),
  }),
  reply: v.object({ erased: v.array(UuidSchema) }),
});
