import * as v from 'valibot';
import { RecallCallSchema } from '@/core/domain/lot/recall';
import type { Fields } from '@/core/records/define-record';
import type { SalonWrite } from '../feed/salon-write';

/** Keeps `recallCalls` true to a tick that was saved, or emptied by an undo or an erasure. */
export async function followCall(
  { tx }: SalonWrite,
  recordUuid: string,
  content: Fields | null,
): Promise<void> {
  await tx.deleteFrom('recallCalls').where('recordUuid', '=', recordUuid).execute();
  if (!content) return;
  const { recallUuid, batchUuid } = v.parse(RecallCallSchema, content);
  await tx.insertInto('recallCalls').values({ recordUuid, recallUuid, batchUuid }).execute();
}
