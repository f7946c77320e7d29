import type { AuditChange } from '@/core/contract/audit';
import { editScores, getCrossTable, type ScoreEdit } from '@/core/contract/scores';
import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { firstChanges } from '@server/platform/audit/changes';
import type { Db, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { mapPaced } from '@server/platform/pace';
import { requireEntries } from '../entries/entries';
import { writeScores } from '../entries/scores';
import { summariseIndicators, summariseProducts } from '../entries/summaries';
import { readScoreMatrix } from './score-matrix';

async function readEntries(db: Db, locale: LocaleKey) {
  const naming = { locale, fallback: FINAL_FALLBACK };
  return {
    products: await summariseProducts(db, naming),
    indicators: await summariseIndicators(db, naming),
  };
}

async function refuseAsStale(db: Db, edit: ScoreEdit, locale: LocaleKey): Promise<never> {
  const { products, indicators } = await readEntries(db, locale);
  const product = products.find(({ id }) => id === edit.productId);
  const indicator = indicators.find(({ id }) => id === edit.indicatorId);
  return refuse('STALE', 'SCORES_STALE', { param: `${product?.name} × ${indicator?.name}` });
}

async function describeEdits(db: Db, edits: ScoreEdit[]): Promise<AuditChange[]> {
  const { products, indicators } = await readEntries(db, FINAL_FALLBACK);
  const productNames = new Map(products.map(({ id, name }) => [id, name]));
  const indicatorNames = new Map(indicators.map(({ id, name }) => [id, name]));
  return edits.map(({ productId, indicatorId, from, to }) => ({
    label: `${productNames.get(productId)} × ${indicatorNames.get(indicatorId)}`,
    from: String(from),
    to: String(to),
  }));
}

/** Returns the edits that changed a score. An edit that has already been made is passed over. */
async function applyEdits(tx: Tx, sent: ScoreEdit[], locale: LocaleKey): Promise<ScoreEdit[]> {
  const lastOfEach = new Map(sent.map((edit) => [`${edit.productId}:${edit.indicatorId}`, edit]));
  const edits = [...lastOfEach.values()];
  const productIds = [...new Set(edits.map(({ productId }) => productId))];
  await requireEntries(tx, 'product', productIds);
  await requireEntries(
    tx,
    'indicator',
    edits.map(({ indicatorId }) => indicatorId),
  );

  const matrix = await readScoreMatrix(tx, productIds);
  const stored = (edit: ScoreEdit): number =>
    matrix.get(edit.productId)?.get(edit.indicatorId) ?? 0;
  const open = edits.filter((edit) => stored(edit) !== edit.to);
  const stale = open.find((edit) => stored(edit) !== edit.from);
  if (stale) await refuseAsStale(tx, stale, locale);
  await writeScores(
    tx,
    open.map((edit) => ({ ...edit, score: edit.to })),
  );
  return open;
}

export const scoreRoutes = [
  route(getCrossTable, ({ services, query }) =>
    services.snapshot(async (db) => {
      const { products, indicators } = await readEntries(db, query.locale);
      const matrix = await readScoreMatrix(
        db,
        products.map(({ id }) => id),
      );
      return {
        products: await mapPaced(products, ({ id, name, kind, enabled }) => {
          const scores = matrix.get(id);
          return {
            id,
            name,
            kind,
            enabled,
            scores: indicators.map((each) => scores?.get(each.id) ?? 0),
          };
        }),
        indicators: indicators.map(({ id, name, kind, enabled }) => ({
          id,
          name,
          enabled,
          category: kind,
        })),
      };
    }),
  ),

  route(editScores, async ({ services, caller, body }) => {
    await services.write<AuditChange[]>(
      {
        username: caller.email,
        type: 'SAVE_SCORES',
        message: ({ length }) => `scores: ${length}`,
        changes: firstChanges,
        unless: ({ length }) => length === 0,
      },
      async (tx) => {
        const made = await applyEdits(tx, body.edits, caller.preferredLocale);
        if (made.length > 0) await bumpCatalogueVersion(tx, services.now());
        return describeEdits(tx, made);
      },
    );
    return true as const;
  }),
];
