import { clientType } from '@/core/records/client';
import { referencesIn, type Fields, type RecordType } from '@/core/records/define-record';
import type { Registry } from '@/core/records/registry';
import { atNextPlace, type SalonWrite } from '../feed/salon-write';
import { putTombstone, rowsNaming, storedContent } from './stored';

// Applies `endedBy`, in whichever order a record and the one that ends it arrive.

async function recordsOf(
  write: SalonWrite,
  type: RecordType,
  clientUuid: string,
): Promise<(Fields & { uuid: string })[]> {
  const rows = await rowsNaming(write, type, clientUuid);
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
  return endedBy.ends(content, await recordsOf(write, endedBy.type, clientUuid));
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
    if (!clientUuid || type.endedBy?.type !== saved.type) continue;
    const others = await recordsOf(write, saved.type, clientUuid);
    for (const record of await recordsOf(write, type, clientUuid)) {
      if (!type.endedBy.ends(record, others)) continue;
      await putTombstone(await atNextPlace(write), type, record.uuid);
      hasDeleted = true;
    }
  }
  return hasDeleted;
}
