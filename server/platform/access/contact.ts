import { LRUCache } from 'lru-cache';
import { RELEASE_HEADER } from '@/core/contract/endpoint';
import type { ReadHeader } from '../http/payload';
import type { Core } from '../services';

const NOTE_EVERY_MS = 60_000;
const MAX_USER_AGENT_LENGTH = 300;
const RELEASE_NAME = /^\d{1,4}\.\d{1,4}\.\d{1,4}(-[\w.]{1,20})?$/;

/** When this process last noted each login, by login and release. */
const notedAt = new LRUCache<string, number>({ max: 10_000 });

/** Notes a login's device, release and last contact. The request neither waits for that nor fails with it. */
export function noteContact(core: Core, loginId: string, header: ReadHeader): void {
  const namedRelease = header(RELEASE_HEADER) ?? '';
  const appRelease = RELEASE_NAME.test(namedRelease) ? namedRelease : null;
  const key = `${loginId} ${appRelease}`;
  const now = core.now();
  if (now.getTime() - (notedAt.get(key) ?? 0) < NOTE_EVERY_MS) return;
  notedAt.set(key, now.getTime());
  const userAgent = header('User-Agent')?.slice(0, MAX_USER_AGENT_LENGTH) ?? null;
  const contact = { appRelease, userAgent, lastContactAt: now.toISOString() };
  core
    .writeConcurrently(null, (tx) =>
      tx.updateTable('logins').set(contact).where('id', '=', loginId).execute(),
    )
    .catch((err: unknown) => core.log.debug({ err }, 'A contact could not be noted'));
}
