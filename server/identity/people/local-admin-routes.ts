import {
  createLocalAdmin,
  deleteLocalAdmin,
  forceLocalAdminPasswordChange,
  getLocalAdmins,
  updateLocalAdmin,
} from '@/core/contract/local-admins';
import { route } from '@server/platform/http/route';
import {
  changeManaged,
  createManaged,
  deleteManaged,
  forcePasswordChange,
} from './account-actions';
import { LOCAL_ADMIN_ACCOUNTS } from './kinds';
import { pageAccounts } from './lists';

export const localAdminRoutes = [
  route(getLocalAdmins, async (call) => {
    const { accounts, totalPages } = await pageAccounts(call, LOCAL_ADMIN_ACCOUNTS);
    return { localAdmins: accounts, totalPages };
  }),
  route(createLocalAdmin, (call) => createManaged(call, LOCAL_ADMIN_ACCOUNTS)),
  route(updateLocalAdmin, (call) => changeManaged(call, LOCAL_ADMIN_ACCOUNTS)),
  route(deleteLocalAdmin, (call) => deleteManaged(call, LOCAL_ADMIN_ACCOUNTS)),
  route(forceLocalAdminPasswordChange, (call) => forcePasswordChange(call, LOCAL_ADMIN_ACCOUNTS)),
];
