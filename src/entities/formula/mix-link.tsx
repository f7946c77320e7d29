import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { portionsOf } from '@/core/domain/formula/formula';
import type { SavedFormula } from '@/device/db/formulas';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';

/** Leads to the mixing view, if the formula has a cream. */
export function MixLink({ formula }: { formula: SavedFormula }): ReactNode {
  const { t } = useLanguage();
  if (portionsOf(formula).length === 0) return null;
  return (
    <ButtonLink to="/mixing" search={{ formula: formula.uuid }} icon={FlaskConical}>
      {t('MIXING_OPEN')}
    </ButtonLink>
  );
}
