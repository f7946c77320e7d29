import { useLocation } from '@tanstack/react-router';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { useDeviceUsers } from '@/hooks/users';
import { ButtonLink } from '@/ui/button-link';

/** Signing in needs a network, so the login page leads to those who are signed in already. */
export function OtherUsersLink(): ReactNode {
  const { t } = useLanguage();
  const isSigningIn = useLocation({ select: ({ pathname }) => pathname.startsWith('/auth') });
  const hasUsers = useDeviceUsers()?.some(
    (user) => !user.needsPassword || (user.isOutOfContact && user.lock),
  );
  if (!isSigningIn || !hasUsers) return null;
  return (
    <ButtonLink to="/switch-user" variant="quiet" icon={Users}>
      {t('SWITCH_USER')}
    </ButtonLink>
  );
}
