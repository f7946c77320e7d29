import { MAX_JSON_BYTES, type BodyOf } from '@/core/contract/endpoint';
import type { RecordHead, saveRecord } from '@/core/contract/records';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import {
  contentIn,
  isSameContent,
  referencesIn,
  type Fields,
  type RecordType,
} from '@/core/records/define-record';
import { addsTo, contradictions, isVersioned, merged } from '@/core/records/merging';
import { ApiError, refuse } from '@server/platform/http/api-error';
import { findClient } from '../clients/stored';
import { joinCards } from '../clients/writes';
import { timeOf, type SalonWrite } from '../feed/salon-write';
import { placeSave } from '../place-save';
import { isEnded } from './endings';
import { findRow, headOf, putRecord, putTombstone, storedContent, type RecordRow } from './stored';

/** After a restore a device sends the whole record again, which must fit in a request. */
const MAX_RECORD_BYTES = MAX_JSON_BYTES / 2;

export interface Save {
  type: RecordType;
  /** As it arrived. */
  sent: BodyOf<typeof saveRecord>;
  /** What the type's schema makes of that. */
  content: Fields;
}

async function refuseIfErased({ tx, caller }: SalonWrite, { type, content }: Save): Promise<void> {
  for (const uuid of referencesIn(type, content, clientType))
    await findClient(tx, caller.salonId, uuid);
}

function put(write: SalonWrite, { type, sent }: Save, content: Fields): Promise<RecordRow> {
  if (Buffer.byteLength(JSON.stringify(content)) > MAX_RECORD_BYTES) {
    refuse('TOO_LARGE', 'ERROR_TOO_LARGE', { param: '0.5' });
  }
  return putRecord(write, type, {
    uuid: sent.uuid,
    content,
    createdAt: timeOf(write, sent.createdDate),
    modifiedAt: timeOf(write, sent.modifiedDate ?? sent.createdDate),
  });
}

async function refuseIfFull(
  { tx, caller }: SalonWrite,
  { type, salonLimit }: RecordType,
): Promise<void> {
  if (!salonLimit) return;
  const { held } = await tx
    .selectFrom('records')
    .select((eb) => eb.fn.count<number>('content').as('held'))
    .where((eb) => eb.and({ salonId: caller.salonId, type }))
    .executeTakeFirstOrThrow();
  const { count, refusalKey: translationKey } = salonLimit;
  if (held >= count) throw new ApiError('TOO_LARGE', { translationKey, param: String(count) });
}

/**
 * For the rules `immutable` and `mergeFacts`, under which a repeat changes nothing. Resolves with
 * undefined for a record that had ended before it came, and so got only its tombstone.
 */
export async function mergeIntoRecord(
  write: SalonWrite,
  save: Save,
): Promise<(Fields & RecordHead) | undefined> {
  const { type, sent, content } = save;
  await refuseIfErased(write, save);
  const row = await findRow(write, type, sent.uuid);
  const known = row && (storedContent(type, row) ?? refuse('DELETED'));
  if (row && known) {
    if (contradictions(type, known, content).length > 0) refuse('DUPLICATE');
    if (!addsTo(type, known, content)) return { ...known, ...headOf(row) };
  } else if (await isEnded(write, type, content)) {
    await putTombstone(write, type, sent.uuid);
    return undefined;
  } else {
    await refuseIfFull(write, type);
  }
  const result = contentIn(type, merged(type, known ?? content, content));
  const head = headOf(await put(write, save, result));
  if (type === cardMergeType) await joinCards(write, contentIn(cardMergeType, result).clientUuid);
  return { ...result, ...head };
}

/** For the rule `copyOnConflict`. What a save leaves out stays, so an older app drops no later field. */
export async function replaceRecord(write: SalonWrite, save: Save): Promise<RecordHead> {
  const { type, sent, content } = save;
  const { uuid, stamp } = sent;
  await refuseIfErased(write, save);
  const filledIn = (row: RecordRow): Fields =>
    contentIn(type, { ...storedContent(type, row), ...sent });
  const placed = placeSave(write, {
    uuid,
    rows: await write.tx
      .selectFrom('records')
      .selectAll()
      .where('type', '=', type.type)
      .where((eb) => eb('uuid', '=', uuid).or('saveId', '=', write.saveId ?? null))
      .execute(),
    isEdit: Boolean(stamp),
    isBase: (row) => row.stamp === stamp,
    holdsSave(row) {
      const stored = storedContent(type, row);
      return stored !== undefined && isSameContent(type, stored, filledIn(row));
    },
  });
  if (placed.action === 'create') return headOf(await put(write, save, content));
  if (placed.action === 'none') return headOf(placed.row);
  return headOf(await put(write, save, filledIn(placed.row)));
}

export async function removeRecord(
  write: SalonWrite,
  type: RecordType,
  { uuid, stamp }: { uuid: string; stamp?: string },
): Promise<void> {
  const row = await findRow(write, type, uuid);
  if (row?.content === null) return;
  // A merging type's unknown uuid gets its tombstone too: its creation may still be on its way.
  if (isVersioned(type) && !row) refuse('NOT_FOUND');
  if (isVersioned(type) && stamp !== undefined && stamp !== row?.stamp) refuse('STALE');
  await putTombstone(write, type, uuid);
}
