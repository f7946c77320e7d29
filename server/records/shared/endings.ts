import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import { referencesIn, type Fields, type RecordType } from '@/core/records/define-record';
import { hasEnded } from '@/core/records/endings';
import type { Registry } from '@/core/records/registry';
import { readCardGroup } from '../clients/merges';
import { atNextPlace, type SalonWrite } from '../feed/salon-write';
import { putTombstone, rowsNaming, storedContent } from './stored';

// Applies `endedBy`, in whichever order a record, the one that ends it and a merge arrive.

async function recordsOf(
  write: SalonWrite,
  type: RecordType,
  cards: string[],
): Promise<(Fields & { uuid: string })[]> {
  const rows = [];
  for (const card of cards) rows.push(...(await rowsNaming(write, type, card)));
  return rows.map((row) => ({ ...storedContent(type, row), uuid: row.uuid }));
}

/** Whether what the salon holds has ended a record before it arrives. */
export async function isEnded(
  write: SalonWrite,
  type: RecordType,
  content: Fields,
): Promise<boolean> {
  const { endedBy } = type;
  const [clientUuid] = referencesIn(type, content, clientType);
  if (!endedBy || !clientUuid) return false;
  const { cards, merges } = await readCardGroup(write, clientUuid);
  return hasEnded(type, content, { merges, others: await recordsOf(write, endedBy.type, cards) });
}

/** Deletes what a saved record ends. Resolves with whether there was any. */
export async function deleteEnded(
  write: SalonWrite,
  types: Registry,
  saved: { type: RecordType; content: Fields },
): Promise<boolean> {
  const [clientUuid] = referencesIn(saved.type, saved.content, clientType);
  let hasDeleted = false;
  for (const type of types) {
    const { endedBy } = type;
    if (!clientUuid || !endedBy || ![endedBy.type, cardMergeType].includes(saved.type)) continue;
    const { cards, merges } = await readCardGroup(write, clientUuid);
    const others = await recordsOf(write, endedBy.type, cards);
    for (const record of await recordsOf(write, type, cards)) {
      if (!hasEnded(type, record, { others, merges })) continue;
      await putTombstone(await atNextPlace(write), type, record.uuid);
      hasDeleted = true;
    }
  }
  return hasDeleted;
}
