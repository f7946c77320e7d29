import type { ChangePage, FormulaChange } from '@/contract/changes';
import type { Formula } from '@/contract/formulas';
import { contentOf, hasSameContent } from '@/domain/formula';
import type { AccountStore } from '@/store/account-store';
import { enqueue, isFormulaEntry } from '@/store/outbox';
import { NO_BASE } from '@/store/rows';

// Everything here runs inside the transaction that also moves the cursor.

interface Applying {
  store: AccountStore;
  comparing: boolean;
  now: string;
}

/**
 * Sends again a version that a restore took from the server. It goes as a creation, so where the
 * server holds something else under its uuid, it becomes a copy and both sides stay.
 */
async function rescue({ store, now }: Applying, lost: Formula): Promise<void> {
  const { uuid, stamp, createdDate, modifiedDate } = lost;
  const waiting = (await store.outbox.where({ uuid }).toArray()).filter(isFormulaEntry);
  if (waiting.some((entry) => entry.base.stamp === stamp)) return;

  const payload = { ...contentOf(lost), createdDate, modifiedDate };
  const base = await enqueue(store, {
    action: 'save',
    uuid,
    base: NO_BASE,
    payload,
    queuedAt: now,
  });
  await store.drafts
    .filter((draft) => draft.base.stamp === stamp && draft.base.parentKey === null)
    .modify({ base });
}

const isFormulaChange = (change: ChangePage['changes'][number]): change is FormulaChange =>
  change.type === 'formula';

export async function applyPage(applying: Applying, page: ChangePage): Promise<void> {
  const { store, comparing } = applying;
  const changes = page.changes.filter(isFormulaChange);
  const uuids = [...new Set([...page.superseded, ...changes].map(({ uuid }) => uuid))];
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

  const deleted: string[] = [];
  for (const change of changes) {
    const incoming = change.deleted ? undefined : change.record;
    const held = unseen.get(change.uuid);
    if (held && held.stamp !== incoming?.stamp) {
      // Only the whole history can tell whether our version was replaced, or lost.
      if (!comparing) continue;
      if (!incoming || !hasSameContent(held, incoming)) await rescue(applying, held);
    }
    if (incoming) confirmed.push(incoming);
    else deleted.push(change.uuid);
  }

  await store.formulas.bulkPut(
    confirmed.map((formula) => ({ uuid: formula.uuid, formula, confirmed: 1 })),
  );
  await store.formulas.bulkDelete(deleted);
}

/** After the whole history was read: what it never showed, the server does not have. */
export async function rescueUnconfirmed(applying: Applying): Promise<void> {
  const unconfirmed = applying.store.formulas.where({ confirmed: 0 });
  for (const { formula } of await unconfirmed.toArray()) {
    if (formula) await rescue(applying, formula);
  }
  await unconfirmed.delete();
}
