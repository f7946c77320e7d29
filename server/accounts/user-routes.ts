import { getUser } from '@/contract/user';
import { etagOf, replyIfChanged } from '../http/etags';
import { jsonPayload } from '../http/payload';
import { route } from '../http/route';
import { readUser } from './user';

export default [
  route(getUser, async ({ services, caller, header }) => {
    const user = await readUser(services.db, caller.id);
    return replyIfChanged(header, { ETag: etagOf(JSON.stringify(user)) }, () => jsonPayload(user));
  }),
];
