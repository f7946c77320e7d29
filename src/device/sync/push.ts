import type { SyncContext } from './context';
import { readNextRun, type Run } from './next-run';
import { settle, type Answered } from './settle';
import { verdictOn } from './verdict';

/** Keeps the count on screen moving on a slow network. */
const MAX_RUN_MS = 1000;

/** An entry that got no final answer. */
export interface Failure {
  key: string;
  error: unknown;
}

/** Stops at the first entry that is not accepted, since that may change what the next ones say. */
async function send(
  context: SyncContext,
  { salon, entries }: Run,
): Promise<{ answers: Answered[]; failure?: Failure }> {
  const startedAt = Date.parse(context.now());
  const answers: Answered[] = [];
  for (const entry of entries) {
    const { key } = entry;
    try {
      const verdict = await verdictOn(context, entry, salon);
      answers.push({ key, verdict });
      if (verdict.kind !== 'accepted' || Date.parse(context.now()) - startedAt > MAX_RUN_MS) break;
    } catch (error) {
      return { answers, failure: { key, error } };
    }
  }
  return { answers };
}

/**
 * Sends the outbox in order, until nothing can go or an entry fails. A commit costs more than a
 * request, so a run's answers are stored together. If the app closes first, the run goes again, as
 * after any lost reply.
 */
export async function push(
  context: SyncContext,
  failedKeys: ReadonlySet<string>,
): Promise<Failure | undefined> {
  for (;;) {
    const run = await readNextRun(context.store, failedKeys);
    if (!run) return undefined;
    const { answers, failure } = await send(context, run);
    if (answers.length > 0) await settle(context, run, answers);
    if (failure || answers.at(-1)?.verdict.kind === 'otherSalon') return failure;
  }
}
