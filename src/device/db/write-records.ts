import { v4 as randomUuid } from 'uuid';
import { clientType } from '@/core/records/client';
import {
  contentIn,
  isSameContent,
  referencesIn,
  type Fields,
  type RecordType,
} from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';
import type { UnknownParts } from '@/core/records/unknown-parts';
import type { AccountStore } from './account-store';
import { deleteEnded } from './endings';
import { enqueue, isRecordEntry } from './outbox';
import { clientFieldsOf, findRecord, readCardGroups, type Saved } from './read-records';
import { NO_BASE, type Base } from './rows';
import { findStored } from './stored-records';

export async function isErased(store: AccountStore, clientUuid: string | null): Promise<boolean> {
  return clientUuid !== null && (await store.erasures.get(clientUuid)) !== undefined;
}

/** The content, with the dates that the type's route takes. A client's route takes none. */
export function payloadOf(
  type: RecordType,
  content: Fields,
  { createdDate, modifiedDate }: { createdDate: string; modifiedDate?: string },
): Fields {
  if (type === clientType) return contentIn(type, content);
  return { ...contentIn(type, content), createdDate, ...(isVersioned(type) && { modifiedDate }) };
}

interface Save<Content> {
  content: Content;
  now: string;
  /** For an edit, these three are those of the record as its author saw it. */
  uuid?: string;
  base?: Base;
  createdDate?: string | null;
  /** False for an edit that holds only some of a record's facts. */
  isWhole?: boolean;
}

/** A version replaces the whole record, so it takes along what this release cannot show of its base. */
async function unknownPartsUnder(
  store: AccountStore,
  { type, uuid, base }: { type: string; uuid: string; base: Base },
): Promise<UnknownParts | undefined> {
  const parent =
    base.parentKey === null ? undefined : await store.outbox.get({ key: base.parentKey });
  if (parent && isRecordEntry(parent) && parent.action === 'save') return parent.unknown;
  return (await store.records.get([type, uuid]))?.unknown;
}

/** An edit was shown its client's main card. The record stays on the card that it was made for. */
async function storedCardsOf(
  store: AccountStore,
  type: RecordType,
  { uuid, content }: Save<Fields>,
): Promise<Fields> {
  const fields = clientFieldsOf(type);
  const stored = uuid && fields.length > 0 && (await findStored(store, type, uuid));
  if (!stored) return {};
  const cardsOf = await readCardGroups(store);
  const kept = fields.filter((field) => {
    const card = content[field];
    return typeof card === 'string' && cardsOf(card).some((each) => each === stored[field]);
  });
  return Object.fromEntries(kept.map((field) => [field, stored[field]]));
}

/**
 * Saves a record and queues it for the server. Resolves after the commit, with the base for a next
 * edit, or with undefined if the record names a client who has been erased.
 */
export function saveRecord<Content extends Fields>(
  store: AccountStore,
  type: RecordType<Content>,
  save: Save<NoInfer<Content>>,
): Promise<{ uuid: string; base: Base } | undefined> {
  const { content, now, uuid = randomUuid(), base = NO_BASE, isWhole = true } = save;
  const dates = { createdDate: save.createdDate ?? now, modifiedDate: now };
  const given = payloadOf(type, content, dates);
  return store.write(async () => {
    const payload = { ...given, ...(await storedCardsOf(store, type, save)) };
    const change = { type: type.type, action: 'save', uuid, payload, queuedAt: now } as const;
    const clients = referencesIn(type, payload, clientType);
    for (const clientUuid of clients) {
      if (await isErased(store, clientUuid)) return undefined;
    }
    if (!isVersioned(type)) {
      const next = await enqueue(store, { ...change, isWhole });
      for (const ending of store.types.filter(({ endedBy }) => endedBy?.type === type)) {
        for (const clientUuid of clients) await deleteEnded(store, ending, { clientUuid, now });
      }
      return { uuid, base: next };
    }
    const unknown = await unknownPartsUnder(store, { type: type.type, uuid, base });
    return { uuid, base: await enqueue(store, { ...change, base, ...(unknown && { unknown }) }) };
  });
}

/** Deletes a record as its user saw it. Resolves with false if another version has replaced that. */
export function deleteRecord(
  store: AccountStore,
  type: RecordType,
  { seen, now }: { seen: Fields & Pick<Saved<Fields>, 'uuid'>; now: string },
): Promise<boolean> {
  return store.write(async () => {
    const { uuid } = seen;
    const current = await findRecord(store, type, uuid);
    if (!current) return true;
    if (isVersioned(type) && !isSameContent(type, current, seen)) return false;
    const base = isVersioned(type) && { base: current.base };
    await enqueue(store, { type: type.type, action: 'delete', uuid, ...base, queuedAt: now });
    return true;
  });
}
