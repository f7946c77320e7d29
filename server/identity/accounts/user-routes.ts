import { getUser } from '@/core/contract/user';
import { etagOf, replyIfChanged } from '@server/platform/http/etags';
import { jsonPayload } from '@server/platform/http/payload';
import { route } from '@server/platform/http/route';
import { readUser } from './user';

export const userRoutes = [
  route(getUser, async ({ services, caller, header }) => {
    const user = await readUser(services.db, caller.id);
    return replyIfChanged(header, { ETag: etagOf(JSON.stringify(user)) }, () => jsonPayload(user));
  }),
];
