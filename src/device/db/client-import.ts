import { v5 as derivedUuid } from 'uuid';
import * as v from 'valibot';
import type { Candidate, Holdings } from '@/core/client-import/plan';
import { ClientDetailsSchema } from '@/core/domain/client/client';
import { editBetween, NO_FACTS, type ClientFacts } from '@/core/domain/client/client-facts';
import { dayOf } from '@/core/domain/day';
import { clientType } from '@/core/records/client';
import type { AccountStore } from './account-store';
import { listClients } from './clients';
import { readCardGroups } from './read-records';
import { saveRecord } from './write-records';

/** Short transactions leave the screen and the sync their turns. */
const CARDS_AT_A_TIME = 200;

/** Undefined until a first sync has shown whom the salon has, and whom it has erased. */
export function readImportHoldings(store: AccountStore): Promise<Holdings | undefined> {
  return store.transaction('r', store.tables, async () => {
    const salon = await store.state.get('salon');
    if (!salon || !(await store.state.get('lastSyncAt'))) return undefined;
    const cardsOf = await readCardGroups(store);
    const cards = (await listClients(store)).flatMap((client) =>
      cardsOf(client.uuid).map((uuid) => [uuid, client] as const),
    );
    const erased = new Set(await store.erasures.toCollection().primaryKeys());
    return { salon, clients: new Map(cards), erased };
  });
}

/** The tags are derived too, so a second tablet's import undoes no correction and no "read". */
function factsOf({ uuid, entry }: Candidate, now: string): ClientFacts {
  const unread = entry.notes && { unreadNotesOf: [dayOf(now)] };
  const details = v.parse(ClientDetailsSchema, { ...entry, ...unread });
  const edit = editBetween(NO_FACTS, details, () => ({ tag: '', statedAt: now }));
  const tagged = <Fact extends { field: string; value: unknown }>(fact: Fact): Fact => {
    const value = fact.field === 'unreadNotesOf' ? entry.notes : String(fact.value);
    return { ...fact, tag: derivedUuid(`${fact.field} ${value}`, uuid).slice(-12) };
  };
  return { ...edit, facts: edit.facts.map(tagged), furtherFacts: edit.furtherFacts?.map(tagged) };
}

interface Import {
  /** The salon that the cards were planned for. */
  salon: string;
  cards: Candidate[];
  now: string;
  onProgress?: (done: number) => void;
}

async function addMissing(store: AccountStore, { salon, cards, now }: Import): Promise<number> {
  if ((await store.state.get('salon')) !== salon) throw new Error('The salon has changed');
  const uuids = cards.map(({ uuid }) => uuid);
  const [rows, erasures, waiting] = await Promise.all([
    store.records.bulkGet(uuids.map((uuid) => [clientType.type, uuid])),
    store.erasures.bulkGet(uuids),
    Promise.all(uuids.map((uuid) => store.outbox.where({ uuid }).count())),
  ]);
  const missing = cards.filter((_, at) => !rows[at] && !erasures[at] && !waiting[at]);
  for (const card of missing) {
    await saveRecord(store, clientType, { uuid: card.uuid, content: factsOf(card, now), now });
  }
  return missing.length;
}

/** Resolves with how many cards were new. If it is cut short, the same file adds the rest. */
export async function importClients(store: AccountStore, work: Import): Promise<number> {
  let added = 0;
  for (let done = 0; done < work.cards.length; done += CARDS_AT_A_TIME) {
    work.onProgress?.(done);
    const cards = work.cards.slice(done, done + CARDS_AT_A_TIME);
    added += await store.write(() => addMissing(store, { ...work, cards }));
  }
  return added;
}
