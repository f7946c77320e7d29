import { getOutline } from '@/core/contract/entries';
import { route } from '@server/platform/http/route';
import { readLanguages } from '@server/platform/i18n/languages';
import { summariseIndicators, summariseProducts } from './summaries';

export const outlineRoutes = [
  route(getOutline, ({ services, query }) =>
    services.snapshot(async (db) => ({
      products: await summariseProducts(db, query),
      indicators: await summariseIndicators(db, query),
      locales: await readLanguages(db),
    })),
  ),
];
