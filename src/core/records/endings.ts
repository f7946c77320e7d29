import { groupCards, mergesReachedBy, type CardMerge } from '@/core/domain/client/card-merge';
import { clientType } from './client';
import { referencesIn, type Fields, type RecordType } from './define-record';

interface Surroundings {
  /** The client's records of the type that `endedBy` names, on any of the client's cards. */
  others: readonly (Fields & { uuid: string })[];
  merges: readonly CardMerge[];
}

/** Applies `endedBy` to a record as it is stored. Devices and the server share it, so that all agree. */
export function hasEnded(type: RecordType, record: Fields, around: Surroundings): boolean {
  const { endedBy } = type;
  const [card] = referencesIn(type, record, clientType);
  if (!endedBy || !card) return false;
  const reaching = around.others.filter((other) => {
    const cards = groupCards(mergesReachedBy(other.uuid, around.merges))(card);
    return referencesIn(endedBy.type, other, clientType).some((uuid) => cards.includes(uuid));
  });
  return endedBy.ends(record, reaching);
}
