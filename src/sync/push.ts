import type { Api } from '@/api/client';
import { faultOfError, isRefusal, type RefusalError } from '@/api/errors';
import type { AccountStore } from '@/store/account-store';
import { clientUuidOf } from '@/store/erasure';
import { isFormulaEntry, isRecordEntry } from '@/store/outbox';
import type { OutboxEntry } from '@/store/rows';
import { deliver } from './deliver';
import { settle, type Verdict } from './settle';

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

function nextSendable(store: AccountStore): Promise<OutboxEntry | undefined> {
  return store.outbox.filter((entry) => !isRecordEntry(entry) || !entry.refusal).first();
}

export const hasSendable = async (store: AccountStore): Promise<boolean> =>
  (await nextSendable(store)) !== undefined;

/**
 * Sends the outbox in order, reading it afresh until nothing waits or a pull must come first, to
 * tell which salon is hers. Rejects if it has to stop.
 */
export async function push({ store, api, now }: SyncContext): Promise<void> {
  for (;;) {
    // In this order, so that an entry is never sent in the name of a later salon than its own.
    const salon = await store.state.get('salon');
    const entry = await nextSendable(store);
    if (!entry || salon === undefined) return;
    const verdict = await verdictOn(api, entry, salon);
    if (!verdict) return;
    await settle(store, { key: entry.key, salon, verdict, now: now() });
  }
}
