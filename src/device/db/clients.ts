import { v4 as randomUuid } from 'uuid';
import * as v from 'valibot';
import type { PastReaction } from '@/core/domain/catalogue/safety-data';
import type { CardsOf } from '@/core/domain/client/card-merge';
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
import { groupBy } from '@/core/domain/groups';
import { clientType } from '@/core/records/client';
import { contentIn } from '@/core/records/define-record';
import { addsTo } from '@/core/records/merging';
import { reactionType } from '@/core/records/reaction';
import type { AccountStore } from './account-store';
import { entriesFor } from './outbox';
import { listRecords, listRecordsNaming, readCardGroups, type Saved } from './read-records';
import { findStored, reading } from './stored-records';
import { saveRecord } from './write-records';

type Standing = Omit<Saved<ClientFacts>, keyof ClientFacts | 'base'>;

/** A client as the salon sees them: what the facts come to. */
export interface SavedClient extends ClientDetails, Standing {
  /** What an edit of this view is based on. */
  base: ClientFacts;
  /** Only `findClient` reads them, so every check takes its client from there. */
  reactions?: PastReaction[];
}

/** One client from all of their cards that are here. */
function toClient(uuid: string, cards: Saved<ClientFacts>[]): SavedClient | undefined {
  const [first, ...others] = cards.toSorted((one, other) =>
    one.createdDate.localeCompare(other.createdDate),
  );
  if (!first) return undefined;
  const { facts, retracted, furtherFacts, ...standing } = first;
  const base = others.length > 0 ? joinFacts(...cards) : { facts, retracted, furtherFacts };
  const { state, refusal } =
    cards.find((card) => card.refusal) ?? cards.find((card) => card.state !== 'synced') ?? first;
  const needsUpdate = cards.some((card) => card.needsUpdate);
  return { ...standing, uuid, state, refusal, needsUpdate, ...detailsOf(base), base };
}

/** Merged cards are one client. */
export function clientsAmong(cards: Saved<ClientFacts>[], cardsOf: CardsOf): SavedClient[] {
  const byClient = groupBy(cards, ({ uuid }) => cardsOf(uuid)[0] ?? uuid);
  return [...byClient].flatMap(([uuid, own]) => toClient(uuid, own) ?? []);
}

/** Every client of the salon in full, the latest change first. A list reads `lists.ts` instead. */
export function listClients(store: AccountStore): Promise<SavedClient[]> {
  return reading(store, async () =>
    clientsAmong(await listRecords(store, clientType), await readCardGroups(store)),
  );
}

export async function findCards(
  store: AccountStore,
  uuids: readonly string[],
): Promise<Saved<ClientFacts>[]> {
  const cards = await Promise.all(uuids.map((uuid) => findStored(store, clientType, uuid)));
  return cards.filter((card) => card !== undefined);
}

/** By the uuid of any of the client's cards. The result has the main card's. */
export function findClient(store: AccountStore, uuid: string): Promise<SavedClient | undefined> {
  return reading(store, async () => {
    const uuids = (await readCardGroups(store))(uuid);
    const client = toClient(uuids[0] ?? uuid, await findCards(store, uuids));
    const reactions = await listRecordsNaming(store, reactionType, uuid);
    return client && reactions.length > 0 ? { ...client, reactions } : client;
  });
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
  const { base } = seen;
  return store.write(async () => {
    // One card takes the edit, and the server copies it to the others. A refused one gets its retry.
    const cards = await findCards(store, (await readCardGroups(store))(seen.uuid));
    const uuid = (cards.find(({ refusal }) => refusal) ?? cards[0])?.uuid;
    if (!uuid) return false;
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
