import { v4 as randomUuid } from 'uuid';
import * as v from 'valibot';
import {
  ClientDetailsSchema,
  clientEditSchema,
  type ClientDetails,
  type ClientInput,
} from '@/core/domain/client/client';
import {
  detailsOf,
  editBetween,
  editChoosing,
  NO_FACTS,
  type ClientFacts,
  type Disagreement,
} from '@/core/domain/client/client-facts';
import { joinFacts, type FactLabel } from '@/core/domain/fact-set';
import { clientType } from '@/core/records/client';
import { contentIn } from '@/core/records/define-record';
import { addsTo } from '@/core/records/merging';
import type { AccountStore } from './account-store';
import { entriesFor } from './outbox';
import { findRecord, listRecords, type Saved } from './read-records';
import { saveRecord } from './write-records';

type Standing = Omit<Saved<ClientFacts>, keyof ClientFacts | 'base'>;

/** A client as the salon sees them: what the facts come to. */
export interface SavedClient extends ClientDetails, Standing {
  /** What an edit of this view is based on. */
  base: ClientFacts;
}

function toClient(saved: Saved<ClientFacts>): SavedClient {
  const { facts, retracted, furtherFacts, ...standing } = saved;
  const base = { facts, retracted, furtherFacts };
  return { ...standing, ...detailsOf(base), base };
}

/** Every client of the salon, the latest change first. */
export async function listClients(store: AccountStore): Promise<SavedClient[]> {
  return (await listRecords(store, clientType)).map(toClient);
}

export async function findClient(
  store: AccountStore,
  uuid: string,
): Promise<SavedClient | undefined> {
  const saved = await findRecord(store, clientType, uuid);
  return saved && toClient(saved);
}

const labelAt = (statedAt: string): FactLabel => ({ tag: randomUuid().slice(-12), statedAt });

/** Resolves with the client's uuid after the commit. */
export async function createClient(
  store: AccountStore,
  details: ClientInput,
  now: string,
): Promise<string> {
  const uuid = randomUuid();
  const content = editBetween(NO_FACTS, v.parse(ClientDetailsSchema, details), () => labelAt(now));
  await saveRecord(store, clientType, { uuid, content, now });
  return uuid;
}

interface Edit {
  /** The client as the form or the page showed them. */
  seen: SavedClient;
  now: string;
}

function saveEdit(store: AccountStore, { seen, now }: Edit, edit: ClientFacts): Promise<boolean> {
  const { uuid, base } = seen;
  return store.write(async () => {
    if (!(await findClient(store, uuid))) return false;
    if (!addsTo(clientType, base, edit)) return true;
    // Refused edits get another try with this one. The name goes along, in case a restore lost it.
    const refused = (await entriesFor(store, { type: clientType.type, uuid }))
      .filter((entry) => entry.action === 'save')
      .filter(({ refusal }) => refusal);
    const name = { facts: base.facts.filter(({ field }) => field === 'name'), retracted: [] };
    const retried = refused.map(({ payload }) => contentIn(clientType, payload));
    await store.outbox.bulkDelete(refused.map(({ seq }) => seq));
    const isWhole = refused.some((entry) => entry.isWhole);
    await saveRecord(store, clientType, {
      uuid,
      content: joinFacts(name, edit, ...retried),
      isWhole,
      now,
    });
    return true;
  });
}

/**
 * Saves the difference between what was seen and what is wanted, so that what a colleague changed
 * meanwhile stays. Resolves with false if the client is no longer here.
 */
export async function editClient(
  store: AccountStore,
  { wanted, ...edit }: Edit & { wanted: ClientInput },
): Promise<boolean> {
  const { seen, now } = edit;
  const details = v.parse(clientEditSchema(seen.notes), wanted);
  return saveEdit(
    store,
    edit,
    editBetween(seen.base, details, () => labelAt(now)),
  );
}

/** Keeps one of the values that two tablets gave a field. Resolves as `editClient` does. */
export function chooseClientValue(
  store: AccountStore,
  { field, value, ...edit }: Edit & { field: Disagreement['field']; value: string },
): Promise<boolean> {
  return saveEdit(store, edit, editChoosing(edit.seen.base, { field, value }, labelAt(edit.now)));
}
