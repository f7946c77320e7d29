import { useEffect, useEffectEvent, type RefObject } from 'react';

interface Clipboard {
  copy: () => string;
  paste: (text: string) => void;
}

/** Browsers send these events to the document, not to the focused grid, which holds no caret. */
export function useClipboard(frame: RefObject<HTMLElement | null>, clipboard: Clipboard): void {
  const handle = useEffectEvent((event: ClipboardEvent) => {
    const { clipboardData } = event;
    if (!clipboardData || document.activeElement !== frame.current?.firstElementChild) return;
    event.preventDefault();
    if (event.type === 'copy') clipboardData.setData('text/plain', clipboard.copy());
    else clipboard.paste(clipboardData.getData('text/plain'));
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['copy', 'paste'] as const) {
      document.addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
