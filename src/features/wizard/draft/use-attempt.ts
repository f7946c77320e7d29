import { useEffect, useState } from 'react';

type Outcome<Value> = { status: 'done'; value: Value } | { status: 'failed' };
type Attempt<Value> = (Outcome<Value> | { status: 'pending' }) & { retry: () => void };

/** Runs `work` on mount and whenever it is replaced, so it must be memoised. */
export function useAttempt<Value>(work: () => Promise<Value>): Attempt<Value> {
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ work: unknown; round: number; outcome: Outcome<Value> }>();

  useEffect(() => {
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
  }, [work, round]);

  const retry = (): void => setRound(round + 1);
  const isCurrent = last?.work === work && last.round === round;
  return isCurrent ? { ...last.outcome, retry } : { status: 'pending', retry };
}
