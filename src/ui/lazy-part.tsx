import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { firstScreenDrawn } from '@/hooks/first-screen';

/** A part of a screen whose code loads after the first screen is drawn. Until then it shows nothing. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Part = lazy(async () => ({ default: await firstScreenDrawn.then(load) }));
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
