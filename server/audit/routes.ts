import { getAuditPage } from '@/contract/audit';
import { route } from '../http/route';
import { readAuditPage } from './audit-page';

export default [
  route(getAuditPage, ({ services, body }) => services.snapshot((db) => readAuditPage(db, body))),
];
