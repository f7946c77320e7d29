import { CalendarDays, Coins, Milk } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';

const PAGES = [
  { to: '/shelf', label: 'SHELF_TITLE', icon: Milk },
  { to: '/prices', label: 'PRICES_TITLE', icon: Coins },
  { to: '/takings', label: 'TAKINGS_TITLE', icon: CalendarDays },
] as const;

export function ShelfLinks({ from }: { from: (typeof PAGES)[number]['to'] }): ReactNode {
  const { t } = useLanguage();
  return PAGES.filter(({ to }) => to !== from).map(({ to, label, icon }) => (
    <ButtonLink key={to} to={to} icon={icon} variant="quiet">
      {t(label)}
    </ButtonLink>
  ));
}
