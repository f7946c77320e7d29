import type { ReactNode } from 'react';
import type { QuietSalon } from '@/core/contract/insights';
import { noonOf } from '@/core/domain/day';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Bars } from './bars';
import { Figure } from './figure';

export function QuietSalons({ salons }: { salons: QuietSalon[] }): ReactNode {
  const { t, format } = useLanguage();
  const dateOf = ({ lastSavedOn }: QuietSalon): string => format.date(noonOf(lastSavedOn));
  const barOf = (salon: QuietSalon) => ({
    label: [salon.companyName, salon.email].filter(Boolean).join(' · '),
    value: Date.parse(now()) - Date.parse(salon.lastSavedOn),
    text: t('INSIGHTS_QUIET_SINCE', { date: dateOf(salon) }),
  });
  return (
    <Figure
      title={t('INSIGHTS_QUIET')}
      hint={t('INSIGHTS_QUIET_HINT')}
      empty={t('INSIGHTS_QUIET_NONE')}
      rows={salons}
      columns={[
        [t('INSIGHTS_CONTACT'), ({ email }) => email],
        [t('INSIGHTS_SALON'), ({ companyName }) => companyName],
        [t('INSIGHTS_LAST_SAVE'), dateOf],
      ]}
      chart={(rows) => <Bars bars={rows.map(barOf)} />}
    />
  );
}
