import { useEffect, useRef, useState } from 'react';

type Outcome<Value> =
  { status: 'loading' } | { status: 'done'; value: Value } | { status: 'failed'; error: unknown };

/** Sends a request when the page opens, and only once, since it may use up a link. */
export function useRequest<Value>(
  send: () => Promise<Value>,
): Outcome<Value> & { retry: () => void } {
  const [outcome, setOutcome] = useState<Outcome<Value>>({ status: 'loading' });
  const isSent = useRef(false);

  useEffect(() => {
    if (isSent.current) return;
    isSent.current = true;
    send().then(
      (value) => setOutcome({ status: 'done', value }),
      (error: unknown) => setOutcome({ status: 'failed', error }),
    );
  });

  function retry(): void {
    isSent.current = false;
    setOutcome({ status: 'loading' });
  }

  return { ...outcome, retry };
}
