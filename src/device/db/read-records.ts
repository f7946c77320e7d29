import type { RecordHead } from '@/core/contract/records';
import { groupCards, type CardsOf } from '@/core/domain/client/card-merge';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import type { Fields, RecordType } from '@/core/records/define-record';
import type { AccountStore } from './account-store';
import { findStored, listStored, listStoredNaming, reading, type Saved } from './stored-records';

export type { Saved };

// A record keeps naming the card that it was made for. These readers show it under its client's
// main card, so that no screen or count needs to know that cards can be merged.

export async function readCardGroups(store: AccountStore): Promise<CardsOf> {
  return groupCards(await listStored(store, cardMergeType));
}

export const clientFieldsOf = (type: RecordType): string[] =>
  Object.keys(type.refs).filter((field) => type.refs[field] === clientType);

export function underMainCard<Shown extends object>(
  type: RecordType,
  records: Shown[],
  cardsOf: CardsOf,
): Shown[] {
  const fields = type === cardMergeType ? [] : clientFieldsOf(type);
  return records.map((record) =>
    fields.reduce((shown, field) => {
      const card = (record as Fields)[field];
      const main = typeof card === 'string' ? cardsOf(card)[0] : card;
      return main === card ? shown : { ...shown, [field]: main };
    }, record),
  );
}

function showing<Shown extends Fields>(
  store: AccountStore,
  type: RecordType,
  read: (cardsOf: CardsOf) => Promise<Shown[]>,
): Promise<Shown[]> {
  return reading(store, async () => {
    const cardsOf = clientFieldsOf(type).length > 0 ? await readCardGroups(store) : groupCards([]);
    return underMainCard(type, await read(cardsOf), cardsOf);
  });
}

export async function findRecord<Content extends Fields, Head extends RecordHead>(
  store: AccountStore,
  type: RecordType<Content, Head>,
  uuid: string,
): Promise<Saved<Content, Head> | undefined> {
  const [shown] = await showing(store, type, async () => {
    const stored = await findStored(store, type, uuid);
    return stored ? [stored] : [];
  });
  return shown;
}

/** All of the salon's records of a type, the latest change first. */
export function listRecords<Content extends Fields, Head extends RecordHead>(
  store: AccountStore,
  type: RecordType<Content, Head>,
): Promise<Saved<Content, Head>[]> {
  return showing(store, type, () => listStored(store, type));
}

/** Those that name a record, or any card of one client, read through the index. */
export function listRecordsNaming<Content extends Fields, Head extends RecordHead>(
  store: AccountStore,
  type: RecordType<Content, Head>,
  target: string,
): Promise<Saved<Content, Head>[]> {
  return showing(store, type, (cardsOf) => listStoredNaming(store, type, cardsOf(target)));
}
