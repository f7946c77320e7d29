import type { ChangePage } from '@/core/contract/changes';
import type { Formula } from '@/core/contract/formulas';
import { contentOf, hasSameContent } from '@/core/domain/formula/formula';
import { enqueue, isFormulaEntry } from '@/device/db/outbox';
import { NO_BASE } from '@/device/db/rows';
import { changesOf, erasedAmong, type Applying } from './applying';

/**
 * Sends again a version that a restore took from the server. It goes as a creation, so where the
 * server holds something else under its uuid, it becomes a copy and both sides stay.
 */
export async function rescueFormula({ store, now }: Applying, lost: Formula): Promise<void> {
  const { uuid, stamp, saveId, createdDate, modifiedDate } = lost;
  const waiting = (await store.outbox.where({ uuid }).toArray()).filter(isFormulaEntry);
  if (waiting.some((entry) => entry.base.stamp === stamp)) return;

  const payload = { ...contentOf(lost), createdDate, modifiedDate };
  const base = await enqueue(store, {
    action: 'save',
    uuid,
    saveId,
    base: NO_BASE,
    payload,
    queuedAt: now,
  });
  await store.drafts
    .filter((draft) => draft.base.stamp === stamp && draft.base.parentKey === null)
    .modify({ base });
}

export async function applyFormulas(applying: Applying, page: ChangePage): Promise<void> {
  const { store, comparing } = applying;
  const changes = changesOf(page, 'formula');
  const uuids = [...new Set([...page.superseded, ...changes].map(({ uuid }) => uuid))];
  if (uuids.length === 0) return;
  const rows = await store.formulas.bulkGet(uuids);
  /** Versions that we hold, and that the server's history has not shown yet. */
  const unseen = new Map(
    rows.flatMap((row) => (row?.formula && !row.confirmed ? [[row.uuid, row.formula]] : [])),
  );

  const confirmed: Formula[] = [];
  for (const { uuid, stamp } of page.superseded) {
    const held = unseen.get(uuid);
    if (held?.stamp !== stamp) continue;
    confirmed.push(held);
    unseen.delete(uuid);
  }

  const clientUuids = changes.map((change) => (change.deleted ? null : change.record.clientUuid));
  const erased = await erasedAmong(store, clientUuids);
  const deleted: string[] = [];
  for (const change of changes) {
    const incoming = change.deleted ? undefined : change.record;
    const held = unseen.get(change.uuid);
    if (held && held.stamp !== incoming?.stamp) {
      // Only the whole history can tell whether our version was replaced, or lost.
      if (!comparing) continue;
      if (!incoming || !hasSameContent(held, incoming)) await rescueFormula(applying, held);
    }
    if (incoming && !erased.has(incoming.clientUuid)) confirmed.push(incoming);
    else deleted.push(change.uuid);
  }

  await store.formulas.bulkPut(
    confirmed.map((formula) => ({ uuid: formula.uuid, formula, confirmed: 1 })),
  );
  await store.formulas.bulkDelete(deleted);
}
