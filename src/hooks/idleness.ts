import { activeAccount, type Account } from './account';
import { device, reviveStores, screenLock } from './device';

const CHECK_MS = 5_000;

/** Hides the screen in every tab, until a user is chosen. */
export async function lockScreen(): Promise<void> {
  await screenLock.lock();
  await activeAccount.refresh();
}

function accountOnScreen(): Account | null {
  const state = activeAccount.get();
  return state.status === 'ready' ? state.value : null;
}

function noteEachUse(): void {
  let notedAt = -Infinity;
  const note = (): void => {
    const account = accountOnScreen();
    const time = device.now().getTime();
    const isDue = Math.abs(time - notedAt) >= CHECK_MS;
    if (!isDue || !account) return;
    notedAt = time;
    screenLock.noteUse(account.uid).catch(() => undefined);
  };
  for (const type of ['pointerdown', 'keydown', 'input', 'wheel']) {
    addEventListener(type, note, { capture: true, passive: true });
  }
}

async function checkTime(): Promise<void> {
  await reviveStores().catch(() => undefined);
  await activeAccount.refresh();
  const account = accountOnScreen();
  if (account?.isLocked) await screenLock.lockIfIdle(account.uid);
}

/** Watches for what no store reports: an idle screen, a login out of contact, a lost connection. */
export function watchForIdleness(): void {
  const check = (): void => void checkTime().catch(() => undefined);
  setInterval(check, CHECK_MS);
  document.addEventListener('visibilitychange', check);
  noteEachUse();
}
