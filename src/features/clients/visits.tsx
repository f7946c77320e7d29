import { FolderHeart, GitCompareArrows } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedFormula } from '@/device/db/formulas';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { CompareDialog } from './compare-dialog';
import { Section } from './section';
import { VisitCard } from './visit-card';

const VISITS_AT_A_TIME = 5;
const CARDS = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '4' };

/** Her formulas, the latest first. */
export function Visits({ formulas }: { formulas: SavedFormula[] }): ReactNode {
  const { t } = useLanguage();
  const [isComparing, setComparing] = useState(false);
  const compare = formulas.length > 1 && (
    <Button variant="quiet" icon={GitCompareArrows} onClick={() => setComparing(true)}>
      {t('VISITS_COMPARE')}
    </Button>
  );
  return (
    <Section title={t('VISITS')} action={compare}>
      {formulas.length === 0 ? (
        <Card p="0">
          <EmptyState
            icon={FolderHeart}
            title={t('FORMULAS_NONE')}
            description={t('VISITS_NONE_HINT')}
          />
        </Card>
      ) : (
        <BoundedList items={formulas} step={VISITS_AT_A_TIME} css={CARDS}>
          {(formula) => (
            <li key={formula.uuid}>
              <VisitCard formula={formula} previous={formulas[formulas.indexOf(formula) + 1]} />
            </li>
          )}
        </BoundedList>
      )}
      {isComparing && <CompareDialog formulas={formulas} onClose={() => setComparing(false)} />}
    </Section>
  );
}
