import { ClientSchema, eraseClient, saveClient } from '@/core/contract/clients';
import { ClientFactsSchema } from '@/core/domain/client/client-facts';
import { defineRecord } from './define-record';

/** Deleting a client is an erasure: every record that names the client goes too. */
export const clientType = defineRecord({
  type: 'client',
  schema: ClientFactsSchema,
  merge: 'mergeFacts',
  ownRoutes: { record: ClientSchema, save: saveClient, remove: eraseClient },
});
