import { contentIn } from '@/core/records/define-record';
import { reminderType } from '@/core/records/reminder';
import { visitType } from '@/core/records/visit';
import type { AccountStore } from '@/device/db/account-store';
import { saveRecord } from '@/device/db/write-records';

/** A follow-up with one rating, unless `fields` say otherwise. */
export function recordVisit(store: AccountStore, clientUuid: string, fields = {}) {
  const now = new Date().toISOString();
  const usual = { day: now.slice(0, 10), severities: [{ skinIndicatorId: 1, severity: 2 }] };
  const content = contentIn(visitType, { clientUuid, ...usual, ...fields });
  return saveRecord(store, visitType, { content, now });
}

export function recordReminder(store: AccountStore, clientUuid: string) {
  const content = { clientUuid, dueOn: '2026-03-30', laterOn: null };
  return saveRecord(store, reminderType, { content, now: new Date().toISOString() });
}
