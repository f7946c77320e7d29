import type { Transact } from './connection';
import type { Tx } from './tables';

/** A change that waits to share a transaction with others. */
export interface Member {
  /** Resolves with what to tell its caller once that transaction has committed. */
  run: (tx: Tx) => Promise<() => void>;
  reject: (error: unknown) => void;
}

/** Hands each change to `enqueue`, and settles when its member is answered or rejected. */
export function asMembers(enqueue: (member: Member) => void): Transact {
  return (change) =>
    new Promise((resolve, reject) => {
      const run: Member['run'] = async (tx) => {
        const result = await change(tx);
        return () => resolve(result);
      };
      enqueue({ run, reject });
    });
}
