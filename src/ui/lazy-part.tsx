import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

/** A part of a screen whose code loads after the screen is drawn. Until then it shows nothing. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Part = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
