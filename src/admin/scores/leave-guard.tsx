import { useBlocker } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DiscardDialog } from '../kit/unsaved-guard';
import type { ScoreBook } from './score-book';

/** Leaving waits for the saves, and asks only if one fails. A filter keeps the book, so it never waits. */
export function LeaveGuard({ book }: { book: ScoreBook }): ReactNode {
  const blocker = useBlocker({
    shouldBlockFn: async ({ current, next }) =>
      next.pathname !== current.pathname && !(await book.settle()),
    enableBeforeUnload: () => book.read().isUnsaved,
    withResolver: true,
  });
  if (blocker.status !== 'blocked') return null;
  const discard = (): void => {
    book.discard();
    blocker.proceed();
  };
  return <DiscardDialog onDiscard={discard} onClose={blocker.reset} />;
}
