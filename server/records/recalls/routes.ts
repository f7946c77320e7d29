import { confirmRecalls, createRecall, endRecall, getRecalls } from '@/core/contract/recalls';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import { summariseProducts } from '@server/catalogue/entries/summaries';
import type { Db } from '@server/platform/db/tables';
import { bulkRoute, route } from '@server/platform/http/route';
import { lotsOf } from './affected-jars';
import { recallMailJob } from './mail-job';
import { noteHeard } from './receipts';
import { readRecallReports, readSalonMembers, reportOn } from './report';
import { openRecall, setRecallState, type Outcome } from './writes';

type Named = Outcome & { productName: string };

async function named(db: Db, outcome: Outcome): Promise<Named> {
  const products = await summariseProducts(db, {
    locale: FINAL_FALLBACK,
    fallback: FINAL_FALLBACK,
  });
  const product = products.find(({ id }) => id === outcome.recall.productId);
  return { ...outcome, productName: product?.name ?? '' };
}

const AUDITED = {
  message: ({ recall, productName }: Named) =>
    `${productName} #${recall.productId} ${lotsOf(recall).join(', ')}`.trim(),
  unless: ({ isRepeat }: Named) => isRepeat,
};

export const recallRoutes = [
  bulkRoute(getRecalls, ({ services }) =>
    services.snapshot((db) => readRecallReports(db, services.now())),
  ),

  // No bulk route: a recall must not wait behind an import.
  route(createRecall, async ({ services, caller, body }) => {
    const now = services.now();
    const audit = { ...AUDITED, username: caller.email, type: 'CREATE_RECALL' } as const;
    const { recall } = await services.write(audit, async (tx) =>
      named(tx, await openRecall(tx, body, now)),
    );
    services.wakeJob(recallMailJob.name);
    return services.snapshot(async (db) =>
      reportOn(db, recall, { members: await readSalonMembers(db), now }),
    );
  }),

  route(endRecall, async ({ services, caller, body }) => {
    const type = body.state === 'CLOSED' ? 'CLOSE_RECALL' : 'WITHDRAW_RECALL';
    await services.write({ ...AUDITED, username: caller.email, type }, async (tx) =>
      named(tx, await setRecallState(tx, body, services)),
    );
    return true as const;
  }),

  route(confirmRecalls, async ({ services, caller, body }) => {
    await noteHeard(services, caller.loginId, body.uuids);
    return true as const;
  }),
];
