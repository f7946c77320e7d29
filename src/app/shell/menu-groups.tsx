import { Box, chakra } from '@chakra-ui/react';
import { useRouter, type AnyRoute } from '@tanstack/react-router';
import { Suspense, type ReactNode } from 'react';
import { hasAnyRole, type Role } from '@/core/domain/roles';
import { useLanguage } from '@/hooks/use-language';
import type { MenuEntry } from '../route-data';
import { MenuLink } from './menu-item';

const HEADINGS = {
  main: undefined,
  local: 'MENU_LOCAL_ADMIN',
  catalogue: 'MENU_CATALOGUE',
  admin: 'MENU_ADMIN',
} as const;
type Group = keyof typeof HEADINGS;

function rolesOf(route: AnyRoute | undefined): readonly Role[] | undefined {
  return route && (route.options.staticData?.roles ?? rolesOf(route.parentRoute as AnyRoute));
}

function groupOf(roles: readonly Role[] | undefined): Group {
  if (!roles) return 'main';
  return roles.includes('LOCAL_ADMIN') ? 'local' : 'admin';
}

function entriesOf(routes: AnyRoute[], group: Group, held: Role[]): (MenuEntry & { to: string })[] {
  return routes
    .flatMap((route) => {
      const menu = route.options.staticData?.menu;
      const roles = rolesOf(route);
      const isShown =
        menu && (menu.group ?? groupOf(roles)) === group && (!roles || hasAnyRole(held, roles));
      return isShown ? [{ ...menu, to: String(route.fullPath) }] : [];
    })
    .toSorted((one, other) => one.order - other.order);
}

interface MenuGroupProps {
  group: Group;
  roles: Role[];
  onNavigate?: () => void;
}

/** The links that routes have declared for a group, as far as the roles may follow them. */
export function MenuGroup({ group, roles, onNavigate }: MenuGroupProps): ReactNode {
  const { t } = useLanguage();
  const entries = entriesOf(Object.values(useRouter().routesById), group, roles);
  const heading = HEADINGS[group];
  if (entries.length === 0) return null;
  return (
    <Box flex="auto" minW="48">
      {heading && (
        <chakra.p px="3" pt="3" pb="1" textStyle="eyebrow" color="fg.muted">
          {t(heading)}
        </chakra.p>
      )}
      {entries.map(({ to, label, icon: Icon, Badge }) => (
        <MenuLink key={to} to={to} activeOptions={{ includeSearch: false }} onClick={onNavigate}>
          {Icon && <Icon size="1.2em" />}
          {t(label)}
          <Suspense>{Badge && <Badge />}</Suspense>
        </MenuLink>
      ))}
    </Box>
  );
}
