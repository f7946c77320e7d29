import * as v from 'valibot';
import type { PastReaction } from '@/core/domain/catalogue/safety-data';
import { ReactionSchema } from '@/core/domain/reaction/reaction';
import { reactionType } from '@/core/records/reaction';
import { readCardGroup } from '../clients/merges';
import { rowsNaming, storedContent, type SalonReader } from '../shared/stored';

/** Those on any of a client's cards. */
export async function reactionsOf(reader: SalonReader, uuid: string): Promise<PastReaction[]> {
  const reactions: PastReaction[] = [];
  for (const card of (await readCardGroup(reader, uuid)).cards) {
    for (const row of await rowsNaming(reader, reactionType, card)) {
      reactions.push({
        ...v.parse(ReactionSchema, storedContent(reactionType, row)),
        uuid: row.uuid,
      });
    }
  }
  return reactions;
}
