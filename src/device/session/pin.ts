import type { KnownAccount, PinHash } from '@/device/db/device-store';
import type { Device } from './device';

// A PIN locks the screen, and encrypts nothing. Hashing keeps it from being read at a glance,
// since people use one PIN for many things. It needs a secure context.

export const PIN_LENGTH = { min: 4, max: 8 };

/** OWASP's figure for SHA-256. Each hash keeps its own count, so an older PIN still opens. */
const ITERATIONS = 600_000;
const FREE_TRIES = 4;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 3_600_000;

async function hashPin(pin: string, recipe: Omit<PinHash, 'hash'>): Promise<PinHash> {
  const { salt, iterations } = recipe;
  const digits = new TextEncoder().encode(pin);
  const key = await crypto.subtle.importKey('raw', digits, 'PBKDF2', false, ['deriveBits']);
  const algorithm = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations };
  const hash = new Uint8Array(await crypto.subtle.deriveBits(algorithm, key, 256));
  return { salt, iterations, hash };
}

export async function setPin(
  { store, now }: Device,
  { uid, pin, idleMinutes }: { uid: string; pin: string; idleMinutes: number },
): Promise<void> {
  const salt = crypto.getRandomValues(new Uint8Array(16));
  const lock = { pin: await hashPin(pin, { salt, iterations: ITERATIONS }), idleMinutes };
  await store.write(async () => {
    await store.accounts.update(uid, { lock, wrongTries: undefined });
    await store.settings.set('lastUsedAt', now().getTime());
  });
}

export async function setIdleMinutes(
  { store }: Device,
  { uid, idleMinutes }: { uid: string; idleMinutes: number },
): Promise<void> {
  await store.write(async () => {
    const lock = (await store.accounts.get(uid))?.lock;
    if (lock) await store.accounts.update(uid, { lock: { ...lock, idleMinutes } });
  });
}

export async function removePin({ store }: Device, uid: string): Promise<void> {
  await store.write(() => store.accounts.update(uid, { lock: undefined, wrongTries: undefined }));
}

/** How long until the next PIN may be tried. Each wrong one past the free tries doubles it. */
export function waitMsOf({ wrongTries }: KnownAccount, now: Date): number {
  if (!wrongTries || wrongTries.count <= FREE_TRIES) return 0;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (wrongTries.count - FREE_TRIES - 1), LONGEST_WAIT_MS);
  return Math.max(0, wait - Math.abs(now.getTime() - wrongTries.at));
}

export async function checkPin(
  { store, now }: Device,
  { uid, pin }: { uid: string; pin: string },
): Promise<'right' | 'wrong' | 'tooSoon'> {
  const account = await store.accounts.get(uid);
  if (!account) return 'wrong';
  if (!account.lock) return 'right';
  if (waitMsOf(account, now()) > 0) return 'tooSoon';

  // A full disk must not keep the right PIN from opening the screen.
  const record = (wrongTries: KnownAccount['wrongTries']): Promise<unknown> =>
    store.write(() => store.accounts.update(uid, { wrongTries })).catch(() => undefined);
  // Counted before the check, so that a reload in between wins no try.
  await record({ count: (account.wrongTries?.count ?? 0) + 1, at: now().getTime() });
  const { hash } = await hashPin(pin, account.lock.pin);
  if (hash.join() !== account.lock.pin.hash.join()) return 'wrong';
  await record(undefined);
  return 'right';
}
