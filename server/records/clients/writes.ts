import type { Client } from '@/core/contract/clients';
import { MAX_JSON_BYTES } from '@/core/contract/endpoint';
import { MAX_MERGED_CARDS } from '@/core/domain/client/card-merge';
import { detailsOf, NO_FACTS, type ClientFacts } from '@/core/domain/client/client-facts';
import { joinFacts } from '@/core/domain/fact-set';
import { clientType } from '@/core/records/client';
import { addsTo } from '@/core/records/merging';
import type { Registry } from '@/core/records/registry';
import { newStamp } from '@server/platform/access/secrets';
import { refuse } from '@server/platform/http/api-error';
import { announceChange, atNextPlace, type SalonWrite } from '../feed/salon-write';
import { storageOf } from '../storages';
import { readCardGroup } from './merges';
import { findClient, findClientRow, toClient, type ClientRow } from './stored';

/** After a restore a device sends the whole client again, which must fit in a request. */
const MAX_CLIENT_BYTES = MAX_JSON_BYTES / 2;
/** Kept free for cautions, so that no note, however long, keeps one from being added. */
const RESERVED_BYTES = MAX_JSON_BYTES / 4;

async function putClient(write: SalonWrite, uuid: string, content: string | null): Promise<void> {
  const { salonId } = write.caller;
  const changes = { content, changeSeq: write.seq };
  const { numInsertedOrUpdatedRows } = await write.tx
    .insertInto('clients')
    .values({ uuid, salonId, ...changes })
    .onConflict((conflict) =>
      conflict.column('uuid').doUpdateSet(changes).where('clients.salonId', '=', salonId),
    )
    .executeTakeFirst();
  // Another salon, whose lock we do not hold, has just taken the uuid.
  if (!numInsertedOrUpdatedRows) refuse('NOT_FOUND');
  await announceChange(write, { type: 'client', uuid, stamp: newStamp() });
}

function refuseIfTooLarge(content: string, { mayUseReserve }: { mayUseReserve: boolean }): void {
  if (Buffer.byteLength(content) > MAX_CLIENT_BYTES + (mayUseReserve ? RESERVED_BYTES : 0))
    refuse('TOO_LARGE', 'ERROR_TOO_LARGE', { param: '0.5' });
}

/** Of any salon: a merge may name a card that was unknown then, and that another has taken since. */
async function readCards({ tx }: SalonWrite, uuids: string[]): Promise<ClientRow[]> {
  if (uuids.length === 0) return [];
  return tx.selectFrom('clients').selectAll().where('uuid', 'in', uuids).execute();
}

async function standingCards(write: SalonWrite, uuids: string[]): Promise<Client[]> {
  const rows = await readCards(write, uuids);
  return rows.flatMap((row) => (row.salonId === write.caller.salonId && toClient(row)) || []);
}

/** Release 0.2.0 knows no merges and shows each card apart, so each holds all of the client's facts. */
async function copyFacts(write: SalonWrite, facts: ClientFacts, cards: Client[]): Promise<void> {
  for (const { uuid, ...card } of cards.filter((each) => addsTo(clientType, each, facts))) {
    const content = JSON.stringify({ ...card, modifiedDate: write.now, ...joinFacts(card, facts) });
    refuseIfTooLarge(content, { mayUseReserve: true });
    await putClient(await atNextPlace(write), uuid, content);
  }
}

/** Follows the save of a merge that names this card. */
export async function joinCards(write: SalonWrite, uuid: string): Promise<void> {
  const group = await readCardGroup(write, uuid);
  if (group.cards.length > MAX_MERGED_CARDS)
    refuse('TOO_LARGE', 'MERGE_TOO_MANY', { param: String(MAX_MERGED_CARDS) });
  const cards = await standingCards(write, group.cards);
  await copyFacts(write, joinFacts(...cards), cards);
}

export async function mergeIntoClient(
  write: SalonWrite,
  { uuid, ...edit }: ClientFacts & { uuid: string },
): Promise<Client> {
  const { tx, caller, now } = write;
  const known = await findClient(tx, caller.salonId, uuid);
  if (known && !addsTo(clientType, known, edit)) return known;

  const others = await standingCards(write, (await readCardGroup(write, uuid)).cards.slice(1));
  const client = {
    authorUid: known?.authorUid ?? caller.uid,
    createdDate: known?.createdDate ?? now,
    modifiedDate: now,
    ...joinFacts(known ?? NO_FACTS, edit, ...others),
  };
  if (detailsOf(client).name === '') refuse('INVALID', 'ERROR_REQUIRED', { field: 'name' });
  const content = JSON.stringify(client);
  const addsNotes = edit.facts.some(({ field }) => field === 'notes');
  refuseIfTooLarge(content, { mayUseReserve: known !== undefined && !addsNotes });
  await putClient(write, uuid, content);
  await copyFacts(write, client, others);
  return { uuid, ...client };
}

/**
 * Erases every card of a client. An unknown uuid gets its tombstone too: the card's creation may
 * still be on its way.
 */
export async function erase(
  write: SalonWrite,
  types: Registry,
  uuid: string,
): Promise<{ wasErased: boolean }> {
  const { tx, caller } = write;
  const row = await findClientRow(tx, caller.salonId, uuid);
  if (row?.content === null) return { wasErased: true };

  const group = await readCardGroup(write, uuid);
  const foreign = (await readCards(write, group.cards))
    .filter(({ salonId }) => salonId !== caller.salonId)
    .map((each) => each.uuid);
  const cards = group.cards.filter((card) => !foreign.includes(card));
  for (const card of cards)
    await putClient(card === uuid ? write : await atNextPlace(write), card, null);
  for (const card of cards) {
    for (const type of types) await storageOf(type).eraseWithClient(write, card);
  }
  return { wasErased: false };
}
