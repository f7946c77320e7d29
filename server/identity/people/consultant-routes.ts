import {
  createConsultant,
  deleteConsultant,
  forceConsultantPasswordChange,
  getConsultants,
  inviteConsultants,
  updateConsultant,
} from '@/core/contract/consultants';
import { route } from '@server/platform/http/route';
import {
  changeManaged,
  createManaged,
  deleteManaged,
  forcePasswordChange,
} from './account-actions';
import { inviteMany } from './invite-many';
import { CONSULTANT_ACCOUNTS } from './kinds';
import { pageAccounts } from './lists';

export const consultantRoutes = [
  route(getConsultants, async (call) => {
    const { accounts, totalPages } = await pageAccounts(call, CONSULTANT_ACCOUNTS);
    return { users: accounts, totalPages };
  }),
  route(createConsultant, (call) => createManaged(call, CONSULTANT_ACCOUNTS)),
  route(inviteConsultants, inviteMany),
  route(updateConsultant, (call) => changeManaged(call, CONSULTANT_ACCOUNTS)),
  route(deleteConsultant, (call) => deleteManaged(call, CONSULTANT_ACCOUNTS)),
  route(forceConsultantPasswordChange, (call) => forcePasswordChange(call, CONSULTANT_ACCOUNTS)),
];
