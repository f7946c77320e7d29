import {
  getIndicator,
  getIndicatorIds,
  getIndicatorPage,
  getIndicators,
  saveIndicator,
  type AdminIndicator,
  type PostedIndicator,
} from '@/core/contract/indicators';
import type { Db, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { createOrCorrect } from './create-or-correct';
import { readEntryIds } from './entries';
import { readIndicators, writeIndicators } from './indicators';
import { readScoreMaps, replaceScores } from './scores';
import { pageOf, summariseIndicators } from './summaries';
import { auditNameOf, entryPresenter, storedFor, toEntryDraft } from './wire';

const table = 'indicator';

async function presentIndicators(db: Db, id?: number): Promise<AdminIndicator[]> {
  const present = await entryPresenter(db, { table, id });
  const scoresOf = await readScoreMaps(db, { table, id });
  return (await readIndicators(db, id)).map((indicator) => ({
    ...present(indicator),
    skinIndicatorCategory: indicator.category,
    indicatorToProductEvaluation: scoresOf(indicator.id),
  }));
}

const presentIndicator = async (db: Db, id: number): Promise<AdminIndicator> =>
  (await presentIndicators(db, id))[0] ?? refuse('NOT_FOUND');

async function storeIndicator(tx: Tx, posted: PostedIndicator): Promise<AdminIndicator> {
  const stored = await storedFor(posted, (id) => readIndicators(tx, id));
  const [id = 0] = await writeIndicators(tx, [
    {
      ...(await toEntryDraft(tx, posted, { table, stored })),
      category: posted.skinIndicatorCategory,
    },
  ]);
  const scores = posted.indicatorToProductEvaluation;
  if (scores) await replaceScores(tx, { table, id, scores });
  return presentIndicator(tx, id);
}

export const indicatorRoutes = [
  route(getIndicators, ({ services }) => services.snapshot((db) => presentIndicators(db))),

  route(getIndicatorIds, ({ services }) => readEntryIds(services.db, table)),

  route(getIndicatorPage, async ({ services, query }) =>
    pageOf(await services.snapshot((db) => summariseIndicators(db, query)), query),
  ),

  route(getIndicator, ({ services, query }) =>
    services.snapshot((db) => presentIndicator(db, query.id)),
  ),

  route(saveIndicator, ({ services, caller, header, body }) =>
    services.write<AdminIndicator>(
      { username: caller.email, type: 'SAVE_INDICATOR', message: auditNameOf },
      async (tx) => {
        const saved = await createOrCorrect(tx, { table, header, body }, (posted) =>
          storeIndicator(tx, posted),
        );
        await bumpCatalogueVersion(tx, services.now());
        await bumpTextsVersion(tx, services.now());
        return saved;
      },
    ),
  ),
];
