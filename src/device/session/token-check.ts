import type { Device } from './device';
import { needsRefresh } from './login';
import { refreshToken } from './tokens';

export const TOKEN_CHECK_MS = 5_000;
const LONGEST_GAP = 300_000 / TOKEN_CHECK_MS;

/** Counted in checks, so that a clock that is set back delays nothing. */
interface Backoff {
  /** Tells the token that could not be refreshed from any later one. */
  receivedAt: number;
  gap: number;
  checksLeft: number;
}

/**
 * A check that refreshes the active account's token shortly before it expires. Each failure doubles
 * the gap to the next try. No request waits for that: one that needs a token refreshes it itself.
 */
export function createTokenCheck(device: Device): () => Promise<void> {
  let backoff: Backoff | undefined;

  return async () => {
    const uid = await device.store.settings.get('activeUid');
    if (uid === undefined) return;
    const store = device.accountStore(uid);
    const login = await store.state.get('login');
    if (!login || login.ended || !needsRefresh(login, device.now())) return;

    if (backoff?.receivedAt !== login.receivedAt) backoff = undefined;
    if (backoff && --backoff.checksLeft > 0) return;
    try {
      await refreshToken(device, store);
      backoff = undefined;
    } catch {
      const gap = Math.min(2 * (backoff?.gap ?? 1), LONGEST_GAP);
      backoff = { receivedAt: login.receivedAt, gap, checksLeft: gap };
    }
  };
}
