import type { ResponsiblePerson } from '@/core/pdf/label-content';
import { salonOf } from '@/core/pdf/salon';
import type { AccountStore } from '@/device/db/account-store';

/** The one place that decides whose name, address and logo a label bears. */
export async function findResponsiblePerson(
  store: AccountStore,
): Promise<ResponsiblePerson | undefined> {
  const profile = await store.state.get('profile');
  return profile && salonOf(profile);
}
