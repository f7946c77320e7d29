import * as v from 'valibot';
import { CardMergeSchema, type CardMerge } from '@/core/domain/client/card-merge';
import { cardMergeType } from '@/core/records/card-merge';
import { rowsNaming, storedContent, type SalonReader } from '../shared/stored';

interface CardGroup {
  /** The given card comes first. A card may be unknown to the server, or be another salon's. */
  cards: string[];
  merges: CardMerge[];
}

/** Follows the salon's merges from one card to all the cards of its client. */
export async function readCardGroup(reader: SalonReader, uuid: string): Promise<CardGroup> {
  const cards = new Set([uuid]);
  const merges = new Map<string, CardMerge>();
  for (const card of cards) {
    for (const row of await rowsNaming(reader, cardMergeType, card)) {
      const merge = v.parse(CardMergeSchema, storedContent(cardMergeType, row));
      merges.set(row.uuid, merge);
      cards.add(merge.clientUuid).add(merge.otherClientUuid);
    }
  }
  return { cards: [...cards], merges: [...merges.values()] };
}
