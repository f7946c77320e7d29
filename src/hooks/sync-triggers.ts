import { createTokenCheck, TOKEN_CHECK_MS } from '@/device/session/token-check';
import { device } from './device';
import { live } from './live';
import { recordsSync, syncNow } from './syncing';
import { lookForUpdate, requestBackgroundSync } from './worker';

/** These are only attempts: the schedulers, and the next trigger, try again. */
const attempt = (work: Promise<unknown>): Promise<unknown> => work.catch(() => undefined);

const checkToken = createTokenCheck(device);

function keepCheckingToken(): void {
  setTimeout(() => void attempt(checkToken()).then(keepCheckingToken), TOKEN_CHECK_MS);
}

function syncOnEachNewEntry(): void {
  const newestEntry = live({
    async watch() {
      const uid = await device.store.settings.get('activeUid');
      if (uid === undefined) return undefined;
      return (await device.accountStore(uid).outbox.toCollection().last())?.key;
    },
    load(key) {
      if (key === undefined) return;
      void recordsSync.request();
      void attempt(requestBackgroundSync());
    },
  });
  newestEntry.subscribe(() => undefined);
}

/** `online` is a hint to try, never a gate: browsers get it wrong both ways. */
export function startSyncing(): void {
  void syncNow();
  syncOnEachNewEntry();
  keepCheckingToken();
  addEventListener('online', () => void syncNow());
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState !== 'visible') return;
    void syncNow();
    void attempt(lookForUpdate());
  });
}
