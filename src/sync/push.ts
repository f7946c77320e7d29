import type { Api } from '@/api/client';
import { faultOfError, isRefusal, NoNetworkError, type RefusalError } from '@/api/errors';
import {
  deleteFormula,
  IDEMPOTENCY_HEADER,
  reportPdfEvent,
  saveFormula,
  type Formula,
} from '@/contract/formulas';
import type { AccountStore } from '@/store/account-store';
import { isFormulaEntry } from '@/store/outbox';
import type { OutboxEntry } from '@/store/rows';
import { settle, type Verdict } from './settle';

/** What one account's sync works with. */
export interface SyncContext {
  store: AccountStore;
  api: Api;
  now: () => string;
}

async function deliver(api: Api, entry: OutboxEntry): Promise<Formula | null> {
  const { uuid } = entry;
  const headers = { [IDEMPOTENCY_HEADER]: entry.key };
  if (entry.type === 'pdfEvent') {
    await api.call(reportPdfEvent, { headers, body: { uuid, event: entry.event } });
    return null;
  }
  if (entry.type !== 'formula') throw new NoNetworkError('The server takes no such record yet');
  const { stamp } = entry.base;
  if (entry.action === 'delete') {
    // Without a stamp, the server never took the formula that she deleted.
    if (stamp !== null) await api.call(deleteFormula, { headers, query: { uuid, stamp } });
    return null;
  }
  const saved = await api.call(saveFormula, { headers, body: { ...entry.payload, uuid, stamp } });
  if (saved.uuid !== uuid) throw new NoNetworkError('The reply is about another formula');
  return saved;
}

/** Whether the entry itself is at fault, and not the login, the load or the server's health. */
function isFinal(error: unknown): error is RefusalError {
  if (!isRefusal(error) || error.body.code === 'PASSWORD_CHANGE_REQUIRED') return false;
  return error.status < 500 && ![401, 408, 429].includes(error.status);
}

async function verdictOn(api: Api, entry: OutboxEntry): Promise<Verdict> {
  try {
    return { kind: 'accepted', formula: await deliver(api, entry) };
  } catch (error) {
    if (!isFinal(error)) throw error;
    if (error.status === 409) return { kind: 'conflict' };
    const isGoneAlready = error.status === 404 && 'action' in entry && entry.action === 'delete';
    if (isGoneAlready) return { kind: 'accepted', formula: null };
    return { kind: 'refused', fault: faultOfError(error) };
  }
}

function nextSendable(store: AccountStore): Promise<OutboxEntry | undefined> {
  return store.outbox.filter((entry) => !isFormulaEntry(entry) || !entry.refusal).first();
}

export const hasSendable = async (store: AccountStore): Promise<boolean> =>
  (await nextSendable(store)) !== undefined;

/** Sends the outbox in order, reading it afresh until nothing waits. Rejects if it has to stop. */
export async function push({ store, api, now }: SyncContext): Promise<void> {
  for (let entry = await nextSendable(store); entry; entry = await nextSendable(store)) {
    await settle(store, { key: entry.key, verdict: await verdictOn(api, entry), now: now() });
  }
}
