import { getCompleteness, getTranslationPage } from '@/core/contract/translations';
import { growCatalogue } from '../data/catalogue';
import { SIZES } from '../data/sizes';
import { printRequestTimes } from '../support/requests';
import { startServer } from '../support/servers';

export function translations() {
  return printRequestTimes('The texts of the large catalogue', async (engine) => {
    const { admin, connection } = await startServer(engine);
    await connection.transactInTurn((tx) => growCatalogue(tx, SIZES.large));
    const page = (filter: object) => () =>
      admin.call(getTranslationPage, { query: { pageSize: 20, ...filter } });
    return {
      'a page': page({}),
      'missing texts': page({ missingIn: 'pl_PL' }),
      'a search': page({ search: 'lagodzi' }),
      completeness: () => admin.call(getCompleteness),
    };
  });
}
