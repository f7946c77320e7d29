import * as v from 'valibot';
import { UuidSchema } from '../values';

/** The server copies each edit to every card of a client, so their number is limited. */
export const MAX_MERGED_CARDS = 20;
const MAX_EARLIER = 2000;

/**
 * Says that two cards are one client. It has no direction and moves no record, so merges can
 * arrive in any order, and what a tablet adds to either card later still belongs to that client.
 */
export const CardMergeSchema = v.object({
  clientUuid: UuidSchema,
  otherClientUuid: UuidSchema,
  /** The records that both cards had which can end others, as a no to photos does. */
  earlierUuids: v.pipe(v.array(UuidSchema), v.maxLength(MAX_EARLIER, 'ERROR_TOO_MANY')),
});
export type CardMerge = v.InferOutput<typeof CardMergeSchema>;

/** Gives all the cards of a card's client, sorted. The first is the main one, which names the client. */
export type CardsOf = (uuid: string) => readonly string[];

export function groupCards(merges: readonly CardMerge[]): CardsOf {
  const groups = new Map<string, string[]>();
  const cardsOf = (uuid: string): string[] => groups.get(uuid) ?? [uuid];
  for (const { clientUuid, otherClientUuid } of merges) {
    const cards = [...new Set([...cardsOf(clientUuid), ...cardsOf(otherClientUuid)])].sort();
    for (const uuid of cards) groups.set(uuid, cards);
  }
  return cardsOf;
}

/** A record from before a merge ends nothing on the other card: merging must delete no photo. */
export const mergesReachedBy = (uuid: string, merges: readonly CardMerge[]): CardMerge[] =>
  merges.filter(({ earlierUuids }) => !earlierUuids.includes(uuid));
