import { getEvaluationData } from '@/core/contract/evaluations';
import { regionIdsOf } from '@server/identity/accounts/regions-of';
import { readVersions } from '@server/platform/db/versions';
import { createReplyCache } from '@server/platform/http/etags';
import { route } from '@server/platform/http/route';
import { readEvaluationData } from './evaluation-data';

const cachedData = createReplyCache();

export const evaluationRoutes = [
  route(getEvaluationData, async (call) => {
    const { db, snapshot } = call.services;
    const regionIds = await regionIdsOf(db, call.caller);
    const { catalogueVersion } = await readVersions(db);
    return cachedData(call, [catalogueVersion, regionIds], () =>
      snapshot((frozen) => readEvaluationData(frozen, regionIds)),
    );
  }),
];
