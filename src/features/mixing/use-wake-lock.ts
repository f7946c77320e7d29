import { useEffect, useState } from 'react';

/** Keeps the screen on while the component shows. Says whether the device refused. */
export function useWakeLock(): { isRefused: boolean } {
  const [isRefused, setRefused] = useState(!('wakeLock' in navigator));

  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    const listening = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const request = (): void => {
      if (document.visibilityState !== 'visible') return;
      release();
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
      void lock.then((held) => setRefused(!held));
    };
    request();
    // The browser drops the lock whenever the page is hidden, and Safari may want a tap first.
    document.addEventListener('visibilitychange', request, listening);
    document.addEventListener('click', request, { signal: listening.signal, once: true });
    return () => {
      listening.abort();
      release();
    };
  }, []);

  return { isRefused };
}
