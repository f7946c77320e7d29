import { RELEASE_HEADER } from '@/core/contract/endpoint';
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
    // Release 0.2.0 names no release and stores no recalls, so its copy must not outlast an update.
    const isRelease020 = !call.header(RELEASE_HEADER);
    return cachedData(call, [catalogueVersion, regionIds, isRelease020], () =>
      snapshot((frozen) => readEvaluationData(frozen, regionIds)),
    );
  }),
];
