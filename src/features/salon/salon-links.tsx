import { Flex } from '@chakra-ui/react';
import type { LinkProps } from '@tanstack/react-router';
import {
  CalendarDays,
  Coins,
  Download,
  Milk,
  Upload,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageKey } from '@/core/i18n/keys';
import { useMySalon } from '@/hooks/my-salon';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';

interface SalonLink {
  to: LinkProps['to'];
  label: MessageKey;
  icon: LucideIcon;
  isForOwners?: true;
}

/** The salon's other pages, a line for each. */
const LINKS: SalonLink[] = [
  { to: '/clients', label: 'CLIENTS', icon: UsersRound },
  { to: '/shelf', label: 'SHELF_TITLE', icon: Milk },
  { to: '/prices', label: 'PRICES_TITLE', icon: Coins, isForOwners: true },
  { to: '/takings', label: 'TAKINGS_TITLE', icon: CalendarDays, isForOwners: true },
  { to: '/clients/import', label: 'CLIENT_IMPORT', icon: Upload },
  { to: '/user/my-salon/export', label: 'SALON_EXPORT', icon: Download, isForOwners: true },
];

export function SalonLinks(): ReactNode {
  const { t } = useLanguage();
  const isOwner = useMySalon()?.isOwner;
  return (
    <Flex wrap="wrap" gap="2">
      {LINKS.filter(({ isForOwners }) => isOwner || !isForOwners).map(({ to, label, icon }) => (
        <ButtonLink key={label} to={to} icon={icon}>
          {t(label)}
        </ButtonLink>
      ))}
    </Flex>
  );
}
