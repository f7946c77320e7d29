import { Activity, lazy, Suspense, useState, type ReactNode } from 'react';
import { Spinner } from '@/ui/spinner';

const LockScreen = lazy(async () => ({
  default: (await import('@/features/device/user-chooser')).UserChooser,
}));

/** Hides a screen and keeps its state, dialogs included, for the user who unlocks it. */
export function BehindLock(props: { isLocked: boolean; children: ReactNode }): ReactNode {
  const { isLocked, children } = props;
  const [wasShown, setWasShown] = useState(!isLocked);
  if (!isLocked && !wasShown) setWasShown(true);
  return (
    <>
      {wasShown && <Activity mode={isLocked ? 'hidden' : 'visible'}>{children}</Activity>}
      <Suspense fallback={<Spinner />}>{isLocked && <LockScreen />}</Suspense>
    </>
  );
}
