import { randomUUID } from 'node:crypto';
import { contentIn } from '@/core/records/define-record';
import { patchTestType, reactionType } from '@/core/records/reaction';
import type { AccountStore } from '@/device/db/account-store';
import { saveRecord } from '@/device/db/write-records';
import { batchContent } from './clients';

export const reactionContent = (clientUuid: string, more: object = {}) =>
  contentIn(reactionType, {
    ...batchContent(clientUuid),
    batchUuid: randomUUID(),
    noticedOn: '2026-03-05',
    symptoms: ['REDNESS'],
    severity: 'MILD',
    ...more,
  });

/** A patch test and the reaction that it brought on. Resolves with the reaction's uuid. */
export async function recordReaction(store: AccountStore, clientUuid: string, more: object = {}) {
  const now = new Date().toISOString();
  const reaction = reactionContent(clientUuid, more);
  const applied = { ...reaction, appliedOn: reaction.mixedOn };
  const test = await saveRecord(store, patchTestType, { content: applied, now });
  const content = { ...reaction, patchTestUuid: test.uuid };
  return (await saveRecord(store, reactionType, { content, now })).uuid;
}
