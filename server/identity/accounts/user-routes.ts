import { RELEASE_HEADER } from '@/core/contract/endpoint';
import { getUser } from '@/core/contract/user';
import { etagOf, replyIfChanged } from '@server/platform/http/etags';
import { jsonPayload } from '@server/platform/http/payload';
import { route } from '@server/platform/http/route';
import { readUser } from './user';

export const userRoutes = [
  route(getUser, async ({ services, caller, header }) => {
    const stored = await services.snapshot((db) => readUser(db, caller.id));
    const user = { ...stored, ...(services.settings.isDemo && { isDemo: true as const }) };
    // An app stores only the fields that it knows, so each release must fetch them anew.
    const ETag = etagOf(JSON.stringify([header(RELEASE_HEADER), user]));
    return replyIfChanged(header, { ETag }, () => jsonPayload(user));
  }),
];
