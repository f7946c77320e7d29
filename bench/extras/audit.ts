import { getAuditPage } from '@/core/contract/audit';
import { addAuditEvents } from '../data/audit-events';
import { printRequestTimes } from '../support/requests';
import { startServer } from '../support/servers';

const MONTH = { from: '2025-06-01', to: '2025-06-30' };
const COMMON_TYPES = ['DOWNLOAD_PDF', 'SAVE_SKIN_CARE_PROGRAM_SUCCESS'];
const FILTERS = {
  'first page': {},
  'middle page': { pageNo: 10_000 },
  'last page': { pageNo: 19_999 },
  'one month': MONTH,
  'a rare type': { type: ['ADMIN_DELETE_USER_DATA'] },
  'two common types': { type: COMMON_TYPES },
  'two common types, middle page': { type: COMMON_TYPES, pageNo: 8000 },
  'one person': { who: 'consultant.1234@' },
  'one person, with types': { who: 'consultant.1234@', type: COMMON_TYPES },
  'a text that everybody matches': { who: 'salon' },
  'a text that everybody matches, with types': { who: 'salon', type: COMMON_TYPES },
  'a text that nobody matches': { who: 'nobody' },
  'person, types and month': { who: 'consultant.1234@', type: COMMON_TYPES, ...MONTH },
};

export function audit() {
  return printRequestTimes('A million audit events', async (engine) => {
    const { admin, connection } = await startServer(engine);
    await addAuditEvents(connection);
    const requests = Object.entries(FILTERS).map(([name, body]) => [
      name,
      () => admin.call(getAuditPage, { body }),
    ]);
    return Object.fromEntries(requests);
  });
}
