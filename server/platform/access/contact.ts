import { LRUCache } from 'lru-cache';
import type { Core } from '../services';

const NOTE_EVERY_MS = 60_000;
const RELEASE_NAME = /^\d{1,4}\.\d{1,4}\.\d{1,4}(-[\w.]{1,20})?$/;

/** When this process last noted each login, by login and release. */
const notedAt = new LRUCache<string, number>({ max: 10_000 });

/** Notes a login's release and last contact. The request neither waits for that nor fails with it. */
export function noteContact(core: Core, loginId: string, namedRelease = ''): void {
  const appRelease = RELEASE_NAME.test(namedRelease) ? namedRelease : null;
  const key = `${loginId} ${appRelease}`;
  const now = core.now();
  if (now.getTime() - (notedAt.get(key) ?? 0) < NOTE_EVERY_MS) return;
  notedAt.set(key, now.getTime());
  const contact = { appRelease, lastContactAt: now.toISOString() };
  core
    .writeConcurrently(null, (tx) =>
      tx.updateTable('logins').set(contact).where('id', '=', loginId).execute(),
    )
    .catch((err: unknown) => core.log.debug({ err }, 'A contact could not be noted'));
}
