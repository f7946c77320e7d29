import { salonOf, type Salon } from '@/core/pdf/salon';
import { useProfile } from './account';

/** The user's salon as last fetched, offline too. Undefined until the first fetch. */
export function useMySalon(): (Salon & { isOwner: boolean }) | undefined {
  const user = useProfile();
  return user && { ...salonOf(user), isOwner: user.salon?.isOwner ?? false };
}
