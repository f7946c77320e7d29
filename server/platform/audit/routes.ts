import { getAuditPage } from '@/core/contract/audit';
import { route } from '../http/route';
import { readAuditPage } from './audit-page';

export const auditRoutes = [
  route(getAuditPage, ({ services, body }) => services.snapshot((db) => readAuditPage(db, body))),
];
