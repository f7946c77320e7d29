import type { LastImport } from '@/core/contract/product-lists';
import { TERM_TABLES } from '@/core/contract/public-texts';
import type { Db } from '@server/platform/db/tables';
import { bumpCatalogueVersion, readVersions } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import type { Core } from '@server/platform/services';
import type { NamedRecord } from '../../entries/entries';
import { articleKey } from '../../entries/selling-data';
import { termIdsOf } from '../../safety/terms';
import { applyPlan } from '../apply-plan';
import { unpackScores } from '../packed-scores';
import { writePendingScores } from '../pending-scores';
import { editSafety, unchangedPlan, type Plan, type PlannedEntries } from '../plan';
import { readSnapshot, type Snapshot } from '../snapshot';
import {
  readEntryVersions,
  restoreRows,
  type Changed,
  type Versions,
  type WayBack,
} from './way-back';

export async function readLastImport(db: Db): Promise<LastImport | null> {
  const last = db.selectFrom('lastImport').select(['id', 'createdAt', 'username', 'versions']);
  const row = await last.executeTakeFirst();
  if (!row) return null;
  const { versions, ...shown } = row;
  const present = await readEntryVersions(db, JSON.parse(versions) as Versions);
  return { ...shown, canUndo: JSON.stringify(present) === versions };
}

/** What was created is disabled, not deleted: a tablet may have mixed a jar with it already. */
function revert<Entry extends NamedRecord>(
  entries: PlannedEntries<Entry>,
  { before, createdIds }: Changed<Entry>,
  cleared: Partial<Entry> = {},
): void {
  for (const record of before) {
    const planned = entries.get(record.id);
    if (planned) planned.record = { ...planned.record, ...record };
  }
  for (const planned of createdIds.flatMap((id) => entries.get(id) ?? [])) {
    planned.record = { ...planned.record, ...cleared, enabled: false };
  }
}

function reversePlan(wayBack: WayBack, snapshot: Snapshot): Plan {
  const plan = unchangedPlan(snapshot);
  revert(plan.products, wayBack.product, { articleNumber: '' });
  revert(plan.indicators, wayBack.indicator);
  revert(plan.terms.caution, wayBack.caution);
  revert(plan.terms.substance, wayBack.substance);
  const [products, indicators] = [wayBack.product, wayBack.indicator].map(
    ({ createdIds }) => new Set(createdIds),
  );
  for (const id of wayBack.product.createdIds) {
    editSafety(plan, id, (safety) => ({
      ...safety,
      conflictIds: [],
      cautionIds: safety.cautionIds.filter((each) => plan.terms.caution.get(each)?.record.enabled),
      strengths: safety.strengths.filter(
        (row) => plan.terms.substance.get(row.substanceId)?.record.enabled,
      ),
    }));
  }

  for (const { productId, indicatorId, score } of unpackScores(wayBack.scores)) {
    const from = snapshot.scores.get(productId)?.get(indicatorId) ?? 0;
    plan.scores.push({ productId, indicatorId, from, to: score });
  }
  for (const [productId, scores] of snapshot.scores) {
    for (const [indicatorId, from] of scores) {
      if (!products?.has(productId) && !indicators?.has(indicatorId)) continue;
      plan.scores.push({ productId, indicatorId, from, to: 0 });
    }
  }
  plan.offers = wayBack.offers
    .filter(({ regionId }) => snapshot.regions.some(({ id }) => id === regionId))
    .map((edit) => ({ ...edit, to: !edit.to }));
  return plan;
}

/** Another product may have taken up a caution that would go, or an article number that would return. */
function isSound({ products, terms }: Plan): boolean {
  const records = [...products.values()].map(({ record }) => record);
  const numbers = records.flatMap(({ articleNumber }) => articleKey(articleNumber) || []);
  const hasItsTerms = ({ safety }: (typeof records)[number]): boolean =>
    TERM_TABLES.every((table) =>
      termIdsOf(table, safety).every((id) => terms[table].get(id)?.record.enabled),
    );
  return new Set(numbers).size === numbers.length && records.every(hasItsTerms);
}

export async function undoImport(services: Core, id: number, username: string): Promise<void> {
  await writePendingScores(services);
  const { row, snapshot, versions } = await services.snapshot(async (db) => ({
    row: await db
      .selectFrom('lastImport')
      .select('wayBack')
      .where('id', '=', id)
      .executeTakeFirst(),
    snapshot: await readSnapshot(db),
    versions: JSON.stringify(await readVersions(db)),
  }));
  if (!row) refuse('NOT_FOUND', 'IMPORT_UNDO_GONE');
  const wayBack = JSON.parse(row.wayBack) as WayBack;
  const plan = reversePlan(wayBack, snapshot);

  const isWhole = await services.write({ username, type: 'UNDO_IMPORT' }, async (tx) => {
    const last = await readLastImport(tx);
    if (last?.id !== id) refuse('NOT_FOUND', 'IMPORT_UNDO_GONE');
    if (!last.canUndo || !isSound(plan)) refuse('STALE', 'IMPORT_UNDO_CHANGED');
    if (JSON.stringify(await readVersions(tx)) !== versions)
      refuse('UNAVAILABLE', 'ERROR_SERVER_BUSY');
    const applied = await applyPlan(tx, plan, services.now());
    await tx.deleteFrom('lastImport').execute();
    if (applied.isWhole) await restoreRows(tx, wayBack);
    return applied.isWhole;
  });
  if (isWhole) return;
  await writePendingScores(services);
  await services.write(null, async (tx) => {
    await restoreRows(tx, wayBack);
    await bumpCatalogueVersion(tx, services.now());
  });
}
