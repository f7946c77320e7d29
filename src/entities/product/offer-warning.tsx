import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';

/** Says that a product is not in the offer or, if `retired`, that it is no longer to be used. */
export function OfferWarning({ retired }: { retired?: boolean }): ReactNode {
  const { t } = useLanguage();
  if (retired) return <WarningNote tone="danger">{t('ENTRY_RETIRED')}</WarningNote>;
  return <WarningNote>{t('NOT_IN_OFFER')}</WarningNote>;
}
