import { getEvaluationData } from '@/contract/evaluations';
import { regionIdsOf } from '../accounts/regions-of';
import { readVersions } from '../db/versions';
import { createReplyCache } from '../http/etags';
import { route } from '../http/route';
import { readEvaluationData } from './evaluation-data';

const cachedData = createReplyCache();

export default [
  route(getEvaluationData, async (call) => {
    const { db, snapshot } = call.services;
    const regionIds = await regionIdsOf(db, call.caller);
    const { catalogueVersion } = await readVersions(db);
    return cachedData(call, [catalogueVersion, regionIds], () =>
      snapshot((frozen) => readEvaluationData(frozen, regionIds)),
    );
  }),
];
