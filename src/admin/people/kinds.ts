import * as admins from '@/core/contract/admins';
import * as consultants from '@/core/contract/consultants';
import type { ReplyOf } from '@/core/contract/endpoint';
import * as localAdmins from '@/core/contract/local-admins';
import type { ManagedAccount } from '@/core/contract/managed-account';

/** What tells the three account screens apart. */
export const KINDS = {
  admin: {
    list: admins.getAdmins,
    create: admins.createAdmin,
    update: admins.updateAdmin,
    remove: admins.deleteAdmin,
    force: admins.forceAdminPasswordChange,
    texts: 'PEOPLE_ADMINS',
  },
  localAdmin: {
    list: localAdmins.getLocalAdmins,
    create: localAdmins.createLocalAdmin,
    update: localAdmins.updateLocalAdmin,
    remove: localAdmins.deleteLocalAdmin,
    force: localAdmins.forceLocalAdminPasswordChange,
    texts: 'PEOPLE_LOCAL_ADMINS',
  },
  consultant: {
    list: consultants.getConsultants,
    create: consultants.createConsultant,
    update: consultants.updateConsultant,
    remove: consultants.deleteConsultant,
    force: consultants.forceConsultantPasswordChange,
    texts: 'PEOPLE_USERS',
  },
} as const;
export type Kind = keyof typeof KINDS;

export type AnyAccount = ManagedAccount & Partial<consultants.Consultant & localAdmins.LocalAdmin>;

export function accountsIn(page: ReplyOf<(typeof KINDS)[Kind]['list']>): AnyAccount[] {
  if ('users' in page) return page.users;
  return 'admins' in page ? page.admins : page.localAdmins;
}
