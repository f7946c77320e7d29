import { useEffect, useState } from 'react';

type Outcome<Value> = { status: 'done'; value: Value } | { status: 'failed' };
type Attempt<Value> = (Outcome<Value> | { status: 'pending' }) & { retry: () => void };

/** Runs `work` on mount and whenever it is replaced, so it must be memoised. */
export function useAttempt<Value>(work: () => Promise<Value>): Attempt<Value> {
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ work: unknown; round: number; outcome: Outcome<Value> }>();

  const isCurrent = last?.work === work && last.round === round;

  useEffect(() => {
    // Effects run again when a hidden screen returns, which must not replace its outcome.
    if (isCurrent) return undefined;
    let isWanted = true;
    const settle = (outcome: Outcome<Value>): void => {
      if (isWanted) setLast({ work, round, outcome });
    };
    work().then(
      (value) => settle({ status: 'done', value }),
      () => settle({ status: 'failed' }),
    );
    return () => {
      isWanted = false;
    };
  }, [work, round, isCurrent]);

  const retry = (): void => setRound(round + 1);
  return isCurrent ? { ...last.outcome, retry } : { status: 'pending', retry };
}
