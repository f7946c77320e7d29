import { eraseClient, getClient, saveClient } from '@/contract/clients';
import { detailsOf } from '@/domain/client-facts';
import { changeSalon } from '../changes/salon-write';
import type { Audit } from '../db/write';
import { refuse } from '../http/api-error';
import { route } from '../http/route';
import { findClient } from './stored';
import { erase, mergeIntoClient } from './writes';

// These need no idempotency key, so not even a hash of her data is kept apart from her row.

export default [
  route(getClient, async ({ services, caller, query }) => {
    const client =
      (await findClient(services.db, caller.salonId, query.uuid)) ?? refuse('NOT_FOUND');
    return { ...client, details: detailsOf(client) };
  }),

  route(saveClient, (call) =>
    changeSalon(call, null, (write) => mergeIntoClient(write, call.body)),
  ),

  route(eraseClient, async (call) => {
    const { services, caller, query } = call;
    const audit: Audit<{ wasErased: boolean }> = {
      username: caller.email,
      type: 'ERASE_CLIENT',
      unless: ({ wasErased }) => wasErased,
    };
    await changeSalon(call, audit, (write) => erase(write, query.uuid));
    await services.dropOldPages();
    return true as const;
  }),
];
