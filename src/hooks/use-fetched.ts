import { useEffect, useState } from 'react';

export interface Fetched<Value> {
  value?: Value;
  /** Of the latest fetch. The value of an earlier one stays. */
  error?: unknown;
  refetch: () => void;
}

/** For the few things on a consultant's screens that only the server knows. Keep `load` stable. */
export function useFetched<Value>(load: () => Promise<Value>): Fetched<Value> {
  const [outcome, setOutcome] = useState<Omit<Fetched<Value>, 'refetch'>>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isLatest = true;
    load().then(
      (value) => isLatest && setOutcome({ value }),
      (error: unknown) => isLatest && setOutcome(({ value }) => ({ value, error })),
    );
    return () => {
      isLatest = false;
    };
  }, [load, round]);
  return { ...outcome, refetch: () => setRound((count) => count + 1) };
}
