import type { ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import { fillOf } from '@/core/domain/jar/jar';
import { shelfLifeOf } from '@/core/domain/jar/shelf-life';
import type { Warning } from '@/core/domain/safety/warning';
import { MAX_LINE_ML } from '@/core/domain/volume';
import { WarningList } from '@/entities/formula/warning-list';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import type { Plan, Refusal } from './plan';

function useProductList(): (ids: readonly number[]) => string {
  const { nameOf, format } = useLanguage();
  const { products } = useCatalogue();
  return (ids) => format.list(ids.map((id) => nameOf(products.get(id))));
}

export function Refusals({ refusals }: { refusals: readonly Refusal[] }): ReactNode {
  const { t } = useLanguage();
  const list = useProductList();
  return refusals.map(({ reason, productIds }) => (
    <Alert key={reason} tone="danger" title={t('MIXING_REFUSED')}>
      {t(`MIXING_${reason}`, { products: list(productIds), limit: MAX_LINE_ML })}
    </Alert>
  ));
}

interface WarningsProps {
  warnings: readonly Warning[];
  /** Absent once all are acknowledged. */
  onAcknowledge: (() => void) | undefined;
}

export function Warnings({ warnings, onAcknowledge }: WarningsProps): ReactNode {
  const { t } = useLanguage();
  if (warnings.length === 0) return null;
  const action = onAcknowledge && (
    <Button variant="danger" onClick={onAcknowledge}>
      {t('SAFETY_ACKNOWLEDGE')}
    </Button>
  );
  return (
    <Alert
      tone={onAcknowledge ? 'danger' : 'warning'}
      title={t(onAcknowledge ? 'MIXING_NEW_WARNINGS' : 'MIXING_ACKNOWLEDGED')}
      action={action}
    >
      <WarningList warnings={warnings} />
    </Alert>
  );
}

/** Notes for the consultant that need no acknowledgement. */
export function BenchNotes({ plan, maySleep }: { plan: Plan; maySleep: boolean }): ReactNode {
  const { t, format } = useLanguage();
  const { products } = useCatalogue();
  const list = useProductList();
  const { room } = fillOf(plan.formula, products);
  const { unknownIds } = shelfLifeOf(plan.formula, products, dayOf(now()));
  return (
    <>
      {room < 0 && (
        <Alert tone="warning">{t('MIXING_OVERFLOW', { volume: format.volume(-room) })}</Alert>
      )}
      {unknownIds.length > 0 && (
        <Alert tone="warning">{t('MIXING_NO_SHELF_LIFE', { products: list(unknownIds) })}</Alert>
      )}
      {maySleep && <Alert>{t('MIXING_MAY_SLEEP')}</Alert>}
    </>
  );
}
