import type { CardMerge } from '@/core/domain/client/card-merge';
import { referenceOf } from '@/core/domain/reference';
import type { Context, Entry, Stored } from './section';

export function describeCardMerge(merge: Stored<CardMerge>, context: Context): Entry {
  const cards = [merge.clientUuid, merge.otherClientUuid].map((uuid) => referenceOf(uuid));
  return {
    heading: context.format.date(merge.createdDate),
    facts: [{ label: context.translator.t('MERGE_CARDS'), value: cards.join(', ') }],
  };
}
