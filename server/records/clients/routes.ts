import { eraseClient, findErasedClients, getClient, saveClient } from '@/core/contract/clients';
import { detailsOf } from '@/core/domain/client/client-facts';
import type { Audit } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { writeUnderSalonLock } from '../feed/salon-write';
import { findClient } from './stored';
import { erase, mergeIntoClient } from './writes';

// These need no idempotency key, so not even a hash of a client's data is kept apart from its row.

export const clientRoutes = [
  route(getClient, async ({ services, caller, query }) => {
    const client =
      (await findClient(services.db, caller.salonId, query.uuid)) ?? refuse('NOT_FOUND');
    return { ...client, details: detailsOf(client) };
  }),

  route(saveClient, (call) =>
    writeUnderSalonLock(call, null, (write) => mergeIntoClient(write, call.body)),
  ),

  // Any salon's: whoever knows a uuid has held that client, and learns only that it must let go.
  route(findErasedClients, async ({ services, body: { uuids } }) => {
    if (uuids.length === 0) return { erased: [] };
    const erased = services.db.selectFrom('clients').select('uuid').where('content', 'is', null);
    const rows = await erased.where('uuid', 'in', uuids).execute();
    return { erased: rows.map(({ uuid }) => uuid) };
  }),

  route(eraseClient, async (call) => {
    const { services, caller, query } = call;
    const audit: Audit<{ wasErased: boolean }> = {
      username: caller.email,
      type: 'ERASE_CLIENT',
      unless: ({ wasErased }) => wasErased,
    };
    await writeUnderSalonLock(call, audit, (write) =>
      erase(write, services.recordTypes, query.uuid),
    );
    await services.dropOldPages();
    return true as const;
  }),
];
