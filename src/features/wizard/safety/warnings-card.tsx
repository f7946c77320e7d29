import { Check } from 'lucide-react';
import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { acknowledgedIn, unacknowledged } from '@/core/domain/safety/acknowledgements';
import { identityOf } from '@/core/domain/safety/warning';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Lines } from '../product-line';
import { Section } from '../section';
import { useFindings } from './findings-context';
import { WarningNotes } from './warning-notes';

export function WarningsCard({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const { warnings } = useFindings();
  if (warnings.length === 0) return null;

  const open = unacknowledged(warnings, acknowledgedIn(formula));
  return (
    <Card borderColor="danger">
      <Section title={t('SAFETY_WARNINGS')}>
        <Lines>
          {warnings.map((warning) => (
            <li key={identityOf(warning)}>
              <chakra.div flex="1 1 14rem">
                <WarningNotes warnings={[warning]} />
              </chakra.div>
              {!open.includes(warning) && (
                <Badge>
                  <Check size="1em" />
                  {t('SAFETY_ACKNOWLEDGED')}
                </Badge>
              )}
            </li>
          ))}
        </Lines>
      </Section>
    </Card>
  );
}
