import { v4 as randomUuid } from 'uuid';
import * as v from 'valibot';
import type { Client } from '@/core/contract/clients';
import type { Fault } from '@/core/contract/errors';
import {
  ClientDetailsSchema,
  type ClientDetails,
  type ClientInput,
} from '@/core/domain/client/client';
import {
  addsTo,
  detailsOf,
  editBetween,
  mergeFacts,
  NO_FACTS,
  type ClientFacts,
} from '@/core/domain/client/client-facts';
import type { AccountStore } from './account-store';
import { enqueueRecord, isClientSave } from './outbox';
import type { ClientSaveEntry, SyncState } from './rows';

/** A client as her salon sees her: the server's copy, merged with whatever waits in the outbox. */
export interface SavedClient extends ClientDetails {
  uuid: string;
  createdDate: string;
  modifiedDate: string;
  state: SyncState;
  refusal: Fault | null;
  /** What an edit of this view is based on. */
  base: ClientFacts;
}

function overlay(known: Client | undefined, entries: ClientSaveEntry[]): SavedClient | undefined {
  // An edit alone would show her without her cautions.
  const whole = entries.find(({ isWhole }) => isWhole);
  const origin = known ?? (whole && { uuid: whole.uuid, createdDate: whole.queuedAt });
  if (!origin) return undefined;
  const base = mergeFacts(known ?? NO_FACTS, ...entries.map(({ payload }) => payload));
  const refusal = entries.find((entry) => entry.refusal)?.refusal ?? null;
  const unsent = refusal ? 'refused' : 'waiting';
  return {
    ...detailsOf(base),
    uuid: origin.uuid,
    createdDate: origin.createdDate,
    modifiedDate: entries.at(-1)?.queuedAt ?? known?.modifiedDate ?? origin.createdDate,
    state: entries.length > 0 ? unsent : 'synced',
    refusal,
    base,
  };
}

async function editsOf(store: AccountStore, uuid: string): Promise<ClientSaveEntry[]> {
  return (await store.outbox.where({ uuid }).toArray()).filter(isClientSave);
}

/** Every client of the salon, the latest change first. */
export function listClients(store: AccountStore): Promise<SavedClient[]> {
  return store.transaction('r', store.clients, store.outbox, async () => {
    const mirror = new Map((await store.clients.toArray()).map((row) => [row.uuid, row.client]));
    const edits = new Map<string, ClientSaveEntry[]>();
    for (const entry of (await store.outbox.toArray()).filter(isClientSave)) {
      edits.set(entry.uuid, [...(edits.get(entry.uuid) ?? []), entry]);
    }
    return [...new Set([...mirror.keys(), ...edits.keys()])]
      .flatMap((uuid) => overlay(mirror.get(uuid), edits.get(uuid) ?? []) ?? [])
      .toSorted((one, other) => (one.modifiedDate < other.modifiedDate ? 1 : -1));
  });
}

export function findClient(store: AccountStore, uuid: string): Promise<SavedClient | undefined> {
  return store.transaction('r', store.clients, store.outbox, async () =>
    overlay((await store.clients.get(uuid))?.client, await editsOf(store, uuid)),
  );
}

function editOf(seen: ClientFacts, wanted: ClientInput, statedAt: string): ClientFacts {
  const newLabel = () => ({ tag: randomUuid().slice(-12), statedAt });
  return editBetween(seen, v.parse(ClientDetailsSchema, wanted), newLabel);
}

/** Resolves with her uuid after the commit. */
export async function createClient(
  store: AccountStore,
  details: ClientInput,
  now: string,
): Promise<string> {
  const uuid = randomUuid();
  const payload = editOf(NO_FACTS, details, now);
  await store.write(() =>
    enqueueRecord(store, {
      type: 'client',
      action: 'save',
      uuid,
      payload,
      isWhole: true,
      queuedAt: now,
    }),
  );
  return uuid;
}

/**
 * Saves the difference between `seen`, the client as the form opened her, and `wanted`, so that
 * what a colleague changed meanwhile stays. Resolves with false if she is no longer here.
 */
export async function editClient(
  store: AccountStore,
  { seen, wanted, now }: { seen: SavedClient; wanted: ClientInput; now: string },
): Promise<boolean> {
  const { uuid, base } = seen;
  const edit = editOf(base, wanted, now);
  return store.write(async () => {
    if (!(await findClient(store, uuid))) return false;
    if (!addsTo(base, edit)) return true;
    // Refused edits get another try with this one. Her name goes along, in case a restore lost her.
    const refused = (await editsOf(store, uuid)).filter(({ refusal }) => refusal);
    const name = { facts: base.facts.filter(({ field }) => field === 'name'), retracted: [] };
    await store.outbox.bulkDelete(refused.map(({ seq }) => seq));
    await enqueueRecord(store, {
      type: 'client',
      action: 'save',
      uuid,
      payload: mergeFacts(name, edit, ...refused.map(({ payload }) => payload)),
      isWhole: refused.some(({ isWhole }) => isWhole),
      queuedAt: now,
    });
    return true;
  });
}
