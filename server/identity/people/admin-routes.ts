import {
  createAdmin,
  deleteAdmin,
  forceAdminPasswordChange,
  getAdmins,
  updateAdmin,
} from '@/core/contract/admins';
import { route } from '@server/platform/http/route';
import {
  changeManaged,
  createManaged,
  deleteManaged,
  forcePasswordChange,
} from './account-actions';
import { ADMIN_ACCOUNTS } from './kinds';
import { pageAccounts } from './lists';

export const adminRoutes = [
  route(getAdmins, async (call) => {
    const { accounts, totalPages } = await pageAccounts(call, ADMIN_ACCOUNTS);
    return { admins: accounts, totalPages };
  }),
  route(createAdmin, (call) => createManaged(call, ADMIN_ACCOUNTS)),
  route(updateAdmin, (call) => changeManaged(call, ADMIN_ACCOUNTS)),
  route(deleteAdmin, (call) => deleteManaged(call, ADMIN_ACCOUNTS)),
  route(forceAdminPasswordChange, (call) => forcePasswordChange(call, ADMIN_ACCOUNTS)),
];
