import { getOutline } from '@/contract/entries';
import { route } from '../http/route';
import { readLanguages } from '../texts/languages';
import { summariseIndicators, summariseProducts } from './summaries';

export default [
  route(getOutline, ({ services, query }) =>
    services.snapshot(async (db) => ({
      products: await summariseProducts(db, query),
      indicators: await summariseIndicators(db, query),
      locales: await readLanguages(db),
    })),
  ),
];
