import type { Fault } from '@/core/contract/errors';
import type { ReadRecord } from '@/core/records/unknown-parts';
import { faultOfError, isRefusal, type RefusalError } from '@/device/api/errors';
import type { AccountStore } from '@/device/db/account-store';
import { clientsIn } from '@/device/db/erasure';
import { isRecordEntry } from '@/device/db/outbox';
import type { OutboxEntry, RecordEntry } from '@/device/db/rows';
import type { SyncContext } from './context';
import { deliver } from './deliver';

/** The server's final word on an outbox entry. */
export type Verdict =
  | { kind: 'accepted'; receipt: ReadRecord | undefined }
  | { kind: 'conflict' }
  /** The record with this uuid holds the save already. */
  | { kind: 'elsewhere'; uuid: string }
  | { kind: 'erased'; clientUuid: string }
  /** The user has left the salon, which the next pull deals with. */
  | { kind: 'otherSalon' }
  | { kind: 'refused'; fault: Fault };

const GONE: Verdict = { kind: 'accepted', receipt: undefined };

/** Whether the entry itself is at fault, and not the login, the load or the server's health. */
function isFinal(error: unknown): error is RefusalError {
  if (!isRefusal(error) || error.body.code === 'PASSWORD_CHANGE_REQUIRED') return false;
  return error.status < 500 && ![401, 408, 429].includes(error.status);
}

function verdictOf(store: AccountStore, entry: RecordEntry, error: RefusalError): Verdict {
  const fault = faultOfError(error);
  const { code } = error.body;
  if (code === 'OTHER_SALON') return { kind: 'otherSalon' };
  // A delete beats every edit of a type that merges.
  if (code === 'DELETED') return GONE;
  const clients = clientsIn(store, entry);
  const clientUuid = clients.find((uuid) => uuid === (fault.param ?? uuid));
  if (code === 'ERASED' && clientUuid) return { kind: 'erased', clientUuid };
  if (entry.base) {
    if (code === 'SAVED_ELSEWHERE' && fault.param) return { kind: 'elsewhere', uuid: fault.param };
    // Another tablet has delivered this entry from a file, on another base. A save asks again under
    // a new key, and the server finds it by its save id.
    if (code === 'KEY_REUSED')
      return entry.action === 'save' ? { kind: 'elsewhere', uuid: entry.uuid } : GONE;
    if (error.status === 409) return { kind: 'conflict' };
    if (error.status === 404 && entry.action === 'delete') return GONE;
  }
  return { kind: 'refused', fault };
}

/** Sends an entry. Rejects if the answer is not final, so that the entry must go again. */
export async function verdictOn(
  context: SyncContext,
  entry: OutboxEntry,
  salon: string,
): Promise<Verdict> {
  try {
    return { kind: 'accepted', receipt: await deliver(context, entry, salon) };
  } catch (error) {
    if (!isFinal(error)) throw error;
    return isRecordEntry(entry) ? verdictOf(context.store, entry, error) : GONE;
  }
}
