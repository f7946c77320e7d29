import type { AccountStore } from '@/device/db/account-store';
import { tidyAttachments } from '@/device/db/attachments';
import { purgeClients } from '@/device/db/erasure';
import { isRecordEntry, park, withdraw } from '@/device/db/outbox';
import type { RecordEntry } from '@/device/db/rows';
import { accept, type Accepted } from './accept';
import { copyUuidOf, redirect, turnIntoCopy } from './conflict-copy';
import type { SyncContext } from './context';
import type { Run } from './next-run';
import type { Verdict } from './verdict';

export interface Answered {
  key: string;
  verdict: Verdict;
}

async function overruleDelete(store: AccountStore, entry: RecordEntry, now: string): Promise<void> {
  const { uuid } = entry;
  await withdraw(store, entry);
  await store.notices.add({ kind: 'deleteOverruled', uuid, copyUuid: null, createdAt: now });
}

async function reject({ store, now }: SyncContext, { key, verdict }: Answered): Promise<void> {
  const entry = await store.outbox.get({ key });
  if (!entry || !isRecordEntry(entry) || verdict.kind === 'otherSalon') return;
  if (verdict.kind === 'refused') return park(store, entry, verdict.fault);
  if (verdict.kind === 'erased')
    return purgeClients(store, [{ uuid: verdict.clientUuid, confirmed: 0 }], now());
  if (entry.action === 'delete') return overruleDelete(store, entry, now());
  return verdict.kind === 'elsewhere' && verdict.uuid !== copyUuidOf(store, entry)
    ? redirect(store, entry, verdict.uuid)
    : turnIntoCopy(store, entry, now());
}

async function acceptAll(store: AccountStore, run: Run, answers: Answered[]): Promise<void> {
  const entries = await Promise.all(answers.map(({ key }) => store.outbox.get({ key })));
  const accepted: Accepted[] = [];
  for (const [index, { verdict }] of answers.entries()) {
    const entry = entries[index];
    if (!entry || verdict.kind !== 'accepted') continue;
    if (isRecordEntry(entry)) accepted.push({ entry, receipt: verdict.receipt });
    else await store.outbox.delete(entry.seq);
  }
  if (accepted.length > 0) await accept(store, accepted, run.feed);
}

/**
 * Commits the answers to a run. Each verdict applies to its own entry, once, however many tabs
 * bring it.
 */
export function settle(context: SyncContext, run: Run, answers: Answered[]): Promise<void> {
  const { store } = context;
  return store.write(async () => {
    if ((await store.state.get('salon')) !== run.salon) return;
    await acceptAll(store, run, answers);
    for (const answer of answers) {
      if (answer.verdict.kind !== 'accepted') await reject(context, answer);
    }
    await tidyAttachments(store);
  });
}
