import type { ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';

/** As long as a tablet waits for a picture. */
const DEADLINE_MS = 120_000;

/** Answers at its turn, and keeps the turn until the reply has left or its time is up. */
export function answerUntilSent(
  inTurn: (task: () => Promise<void>) => Promise<void>,
  outgoing: ServerResponse,
  answer: () => Promise<Response>,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    inTurn(async () => {
      const deadline = setTimeout(() => outgoing.destroy(), DEADLINE_MS);
      await Promise.allSettled([answer().then(resolve, reject), finished(outgoing)]);
      clearTimeout(deadline);
    }).catch(reject);
  });
}
