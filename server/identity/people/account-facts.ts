import type { Consultant } from '@/core/contract/consultants';
import type { LocalAdmin } from '@/core/contract/local-admins';
import type { ManagedAccount } from '@/core/contract/managed-account';
import { toLocaleKey } from '@/core/domain/locale';
import type { Facts } from '@server/platform/audit/changes';

/** What the audit log compares before and after a change. */
export function accountFacts(account: ManagedAccount & Partial<Consultant & LocalAdmin>): Facts {
  const { kokoBaseUser: user, region, regions = [], translationLanguages = [] } = account;
  return {
    FIELD_NAME: user.name,
    FIELD_SURNAME: user.surname,
    FIELD_COMPANY: user.companyName,
    FIELD_PHONE: user.phoneNo,
    FIELD_CUSTOMER_ID: user.customerId,
    FIELD_PREFERRED_LOCALE: toLocaleKey(user.preferredLocale),
    FIELD_FALLBACK_LOCALE: toLocaleKey(user.fallbackLocale),
    FIELD_REGION: region?.name ?? '',
    REGIONS: regions.map(({ name }) => name).join(', '),
    PEOPLE_TRANSLATES: translationLanguages.map(toLocaleKey).join(', '),
    ADMIN_ENABLED: account.enabled,
  };
}
