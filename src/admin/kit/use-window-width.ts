import { useSyncExternalStore } from 'react';

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export const useWindowWidth = (): number => useSyncExternalStore(onResize, () => innerWidth);
