import { Activity, lazy, Suspense, useState, type ReactNode } from 'react';
import { useActiveAccount } from '@/hooks/account';
import { Spinner } from '@/ui/spinner';

const LockScreen = lazy(async () => ({
  default: (await import('@/features/device/user-chooser')).UserChooser,
}));

const IntakeScreen = lazy(async () => ({
  default: (await import('@/features/intake/intake-screen')).IntakeScreen,
}));

/** Hides a screen while there is a cover, and keeps its state, dialogs included. */
function Behind({ cover, children }: { cover: ReactNode; children: ReactNode }): ReactNode {
  const [wasShown, setWasShown] = useState(!cover);
  if (!cover && !wasShown) setWasShown(true);
  return (
    <>
      {wasShown && <Activity mode={cover ? 'hidden' : 'visible'}>{children}</Activity>}
      <Suspense fallback={<Spinner />}>{cover}</Suspense>
    </>
  );
}

export function BehindLock(props: { isLocked: boolean; children: ReactNode }): ReactNode {
  return <Behind cover={props.isLocked && <LockScreen />}>{props.children}</Behind>;
}

/** Around the whole app, so that no address leads past a client's form. */
export function BehindIntake({ children }: { children: ReactNode }): ReactNode {
  return <Behind cover={useActiveAccount()?.handOver && <IntakeScreen />}>{children}</Behind>;
}
