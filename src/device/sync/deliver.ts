import * as v from 'valibot';
import { SALON_HEADER } from '@/core/contract/changes';
import { DoneSchema } from '@/core/contract/fields';
import { IDEMPOTENCY_HEADER, reportPdfEvent, SAVE_ID_HEADER } from '@/core/contract/formulas';
import { deleteRecord, saveRecord } from '@/core/contract/records';
import type { RecordType } from '@/core/records/define-record';
import { readRecord, withUnknownParts, type ReadRecord } from '@/core/records/unknown-parts';
import type { Api } from '@/device/api/client';
import { NoNetworkError, UnreadableReplyError } from '@/device/api/errors';
import { isRecordEntry, saveIdOf } from '@/device/db/outbox';
import type { OutboxEntry, RecordEntry, SaveEntry } from '@/device/db/rows';
import type { SyncContext } from './context';

type RequestHeaders = Record<string, string>;

const AnyRecordSchema = v.looseObject({ uuid: v.string() });

async function sendSave(
  api: Api,
  { type, entry, headers }: { type: RecordType; entry: SaveEntry; headers: RequestHeaders },
): Promise<ReadRecord> {
  const { uuid, base, payload, unknown } = entry;
  const reply = await api.exchange(type.ownRoutes?.save ?? saveRecord, AnyRecordSchema, {
    headers: { ...headers, ...(base && { [SAVE_ID_HEADER]: saveIdOf(entry) }) },
    query: type.ownRoutes ? undefined : { type: type.type },
    // The server knows a repeat by these bytes, so their order stays the same in every release.
    body: { ...withUnknownParts(payload, unknown), uuid, stamp: base?.stamp },
  });
  if (reply.uuid !== uuid) throw new NoNetworkError('The reply is about another record');
  const read = readRecord(type, reply);
  if (!read) throw new UnreadableReplyError(`The saved ${type.type} does not fit this release`);
  return read;
}

async function sendDelete(
  api: Api,
  { type, entry, headers }: { type: RecordType; entry: RecordEntry; headers: RequestHeaders },
): Promise<void> {
  const { uuid, base } = entry;
  // Without a stamp, the server never took the version that was deleted.
  if (base?.stamp === null) return;
  const ownRoute = type.ownRoutes?.remove;
  const query = { type: ownRoute ? undefined : type.type, uuid, stamp: base?.stamp };
  await api.exchange(ownRoute ?? deleteRecord, DoneSchema, { headers, query });
}

/** Sends an entry that was made for `salon`. Resolves with the server's copy of what it saved. */
export async function deliver(
  { api, store }: SyncContext,
  entry: OutboxEntry,
  salon: string,
): Promise<ReadRecord | undefined> {
  const keyed = { [IDEMPOTENCY_HEADER]: entry.key };
  if (!isRecordEntry(entry)) {
    const { uuid, event } = entry;
    await api.call(reportPdfEvent, { headers: keyed, body: { uuid, event } });
    return undefined;
  }
  const request = { type: store.typeOf(entry), headers: { ...keyed, [SALON_HEADER]: salon } };
  if (entry.action === 'save') return sendSave(api, { ...request, entry });
  await sendDelete(api, { ...request, entry });
  return undefined;
}
