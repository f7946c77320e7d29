import { getReactionReports, getReportedLots } from '@/core/contract/reaction-reports';
import { route } from '@server/platform/http/route';
import { readInbox } from './inbox';
import { readReportedLots } from './reported-lots';

export const reactionReportRoutes = [
  route(getReactionReports, ({ services, query }) =>
    services.snapshot((db) => readInbox(db, query)),
  ),
  route(getReportedLots, ({ services }) =>
    services.snapshot((db) => readReportedLots(db, services.now())),
  ),
];
