import type { Api } from '@/device/api/client';
import { faultOfError, isRefusal, type RefusalError } from '@/device/api/errors';
import type { AccountStore } from '@/device/db/account-store';
import { clientUuidOf } from '@/device/db/erasure';
import { isFormulaEntry, isRecordEntry } from '@/device/db/outbox';
import type { OutboxEntry, SaveEntry } from '@/device/db/rows';
import type { Accepted } from './accept';
import { deliver } from './deliver';
import { settle, settleAccepted, type Verdict } from './settle';

/** A run ends at either, so that the count on screen keeps moving on any network. */
const MAX_RUN_LENGTH = 50;
const MAX_RUN_MS = 1000;

/** What one account's sync works with. */
export interface SyncContext {
  store: AccountStore;
  api: Api;
  now: () => string;
}

/** Whether the entry itself is at fault, and not the login, the load or the server's health. */
function isFinal(error: unknown): error is RefusalError {
  if (!isRefusal(error) || error.body.code === 'PASSWORD_CHANGE_REQUIRED') return false;
  return error.status < 500 && ![401, 408, 429].includes(error.status);
}

function verdictOf(error: RefusalError, entry: OutboxEntry): Verdict {
  const clientUuid = clientUuidOf(entry);
  if (error.body.code === 'ERASED' && clientUuid) return { kind: 'erased', clientUuid };
  if (isFormulaEntry(entry)) {
    const { param } = faultOfError(error);
    if (isRefusal(error, 'SAVED_ELSEWHERE') && param) return { kind: 'elsewhere', uuid: param };
    if (error.status === 409) return { kind: 'conflict' };
    if (error.status === 404 && entry.action === 'delete') return { kind: 'accepted', receipt: {} };
  }
  return { kind: 'refused', fault: faultOfError(error) };
}

/** Undefined if she is no longer in the salon, which the next pull deals with. */
async function verdictOn(
  api: Api,
  entry: OutboxEntry,
  salon: string,
): Promise<Verdict | undefined> {
  try {
    return { kind: 'accepted', receipt: await deliver(api, entry, salon) };
  } catch (error) {
    if (!isFinal(error)) throw error;
    return error.body.code === 'OTHER_SALON' ? undefined : verdictOf(error, entry);
  }
}

function nextSendable(store: AccountStore, afterSeq = 0): Promise<OutboxEntry | undefined> {
  const following = store.outbox.where('seq').above(afterSeq);
  return following.filter((entry) => !isRecordEntry(entry) || !entry.refusal).first();
}

export const hasSendable = async (store: AccountStore): Promise<boolean> =>
  (await nextSendable(store)) !== undefined;

interface Next {
  entry: OutboxEntry;
  salon: string;
}

/** In one transaction, so that an entry is never sent in the name of a later salon than its own. */
function readNext(store: AccountStore, afterSeq?: number): Promise<Next | undefined> {
  return store.transaction('r', store.outbox, store.state.table, async () => {
    const [login, salon, entry] = await Promise.all([
      store.state.get('login'),
      store.state.get('salon'),
      nextSendable(store, afterSeq),
    ]);
    return login && entry && salon !== undefined ? { entry, salon } : undefined;
  });
}

/** Such an entry needs nothing from the answers to those before it. */
const isNewFormula = (entry: OutboxEntry): entry is SaveEntry =>
  isFormulaEntry(entry) &&
  entry.action === 'save' &&
  entry.base.stamp === null &&
  entry.base.parentKey === null;

/**
 * Sends an entry, and after a new formula also the new formulas that follow it. A commit costs more
 * than a request, so their answers are stored together. If the app closes first, they are sent
 * again, as after any lost reply. Resolves with whether sending may go on.
 */
async function sendRun({ store, api, now }: SyncContext, first: Next): Promise<boolean> {
  const { salon } = first;
  const startedAt = Date.parse(now());
  const run: Accepted[] = [];
  const mayJoin = ({ entry, ...next }: Next): boolean =>
    run.length < MAX_RUN_LENGTH &&
    Date.parse(now()) - startedAt < MAX_RUN_MS &&
    next.salon === salon &&
    isNewFormula(entry) &&
    run.every((sent) => sent.entry.uuid !== entry.uuid);

  let { entry } = first;
  let verdict: Verdict | undefined;
  try {
    verdict = await verdictOn(api, entry, salon);
    while (verdict?.kind === 'accepted' && isNewFormula(entry)) {
      run.push({ entry, receipt: verdict.receipt });
      const next = await readNext(store, entry.seq);
      if (!next || !mayJoin(next)) return true;
      entry = next.entry;
      verdict = await verdictOn(api, entry, salon);
    }
  } finally {
    if (run.length > 0) await settleAccepted(store, salon, run);
  }
  if (verdict) await settle(store, { key: entry.key, salon, verdict, now: now() });
  return verdict !== undefined;
}

/**
 * Sends the outbox in order, reading it afresh until nothing waits or a pull must come first, to
 * tell which salon is hers. Rejects if it has to stop.
 */
export async function push(context: SyncContext): Promise<void> {
  for (;;) {
    const next = await readNext(context.store);
    if (!next || !(await sendRun(context, next))) return;
  }
}
