import { observable } from '@/core/observable';

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt: () => Promise<unknown> };
  }
}

export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

/** An iPad calls itself a Mac, and only its touch screen tells them apart. */
export const isIos = (): boolean =>
  /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** While the browser offers to install the app: the function that opens its dialog. */
export const installPrompt = observable<(() => void) | undefined>(undefined);

export function listenForInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.set(() => {
      installPrompt.set(undefined);
      void event.prompt();
    });
  });
}
