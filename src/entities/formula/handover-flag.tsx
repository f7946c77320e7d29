import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { checkHandover } from '@/core/domain/safety/check-handover';
import { useClient } from '@/entities/client/use-clients';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { WarningList } from './warning-list';

/** What today's card and catalogue hold against a formula or a jar, and nobody has answered. */
export function HandoverFlag({ goods }: { goods: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const catalogue = useCatalogue();
  const client = useClient(goods.clientUuid) ?? undefined;
  const { open } = checkHandover(goods, { catalogue, client });
  if (open.length === 0) return null;
  return (
    <Alert tone="danger" title={t('HANDOVER_FLAG')}>
      <WarningList warnings={open} />
    </Alert>
  );
}
