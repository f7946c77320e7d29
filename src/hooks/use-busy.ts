import { useState } from 'react';

type WhileBusy = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** `busy` holds while any task given to `whileBusy` runs. The caller gets its result or its error. */
export function useBusy(): [busy: boolean, whileBusy: WhileBusy] {
  const [running, setRunning] = useState(0);
  const whileBusy: WhileBusy = async (task) => {
    setRunning((count) => count + 1);
    try {
      return await task();
    } finally {
      setRunning((count) => count - 1);
    }
  };
  return [running > 0, whileBusy];
}
