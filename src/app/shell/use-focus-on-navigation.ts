import { useRouter } from '@tanstack/react-router';
import { useEffect, useRef, type RefObject } from 'react';

/** Moves the focus to the given element on each new screen, unless the screen has taken it. */
export function useFocusOnNavigation(): RefObject<HTMLElement | null> {
  const router = useRouter();
  const target = useRef<HTMLElement>(null);
  useEffect(
    () =>
      router.subscribe('onRendered', ({ fromLocation, pathChanged }) => {
        const element = target.current;
        if (!fromLocation || !pathChanged || element?.contains(document.activeElement)) return;
        element?.focus({ preventScroll: true });
      }),
    [router],
  );
  return target;
}
