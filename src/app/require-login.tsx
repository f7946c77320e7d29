import { Outlet, useLocation, useMatches, useRouter } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { hasAnyRole, type Role } from '@/core/domain/roles';
import { AccountContext, useActiveAccount, type Account } from '@/hooks/account';
import { BehindLock } from './behind-lock';
import { stringifySearch } from './search-params';

const FORCED_CHANGE = '/auth/reset-password';

interface Visit {
  pathname: string;
  href: string;
  requiredRoles: (readonly Role[])[];
}

/** Where to send the visit instead, if it may not stay. */
function detourFor(account: Account | null, visit: Visit): string | undefined {
  const { pathname, href, requiredRoles } = visit;
  if (!account || account.status === 'ended' || account.status === 'outOfContact') {
    const next = pathname === '/' || pathname === FORCED_CHANGE ? undefined : href;
    return `/auth${stringifySearch({ next, email: account?.email })}`;
  }
  if (account.status === 'mustChangePassword') {
    return pathname === FORCED_CHANGE ? undefined : FORCED_CHANGE;
  }
  return requiredRoles.every((roles) => hasAnyRole(account.roles, roles)) ? undefined : '/auth';
}

/** A component, not a route hook, because a login can end while its screen is open. */
export function RequireLogin(): ReactNode {
  const router = useRouter();
  const account = useActiveAccount();
  const matches = useMatches();
  const location = useLocation();
  const pathname = matches.at(-1)?.pathname ?? '/';
  const requiredRoles = matches.flatMap(({ staticData: { roles } }) => (roles ? [roles] : []));
  const detour = detourFor(account, { pathname, href: location.href, requiredRoles });
  const lacksRole = detour !== undefined && account?.status === 'active';
  // The address changes before the next route has loaded, and this one is still mounted.
  const isLeaving = location.pathname.replace(/(.)\/$/, '$1') !== pathname;

  useEffect(() => {
    if (!detour || isLeaving) return;
    void router.navigate({ href: detour, replace: true, state: { lacksRole } });
  }, [router, detour, isLeaving, lacksRole]);

  if (!account || detour) return null;
  return (
    <AccountContext key={account.uid} value={account}>
      <BehindLock isLocked={account.isLocked}>
        <Outlet />
      </BehindLock>
    </AccountContext>
  );
}
