import { FolderHeart, GitCompareArrows } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import type { SavedFormula } from '@/device/db/formulas';
import { CopyNote } from '@/entities/formula/copy-note';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { CompareDialog } from './compare-dialog';
import { CopyCard } from './copy-card';
import { Section } from './section';
import type { ClientRecords } from './use-records';
import { VisitCard } from './visit-card';

const VISITS_AT_A_TIME = 5;
const CARDS = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '4' };

interface CopiesProps {
  of: SavedFormula;
  records: ClientRecords;
}

/** The unsettled copies of a formula, each followed by its own. */
function Copies({ of: original, records }: CopiesProps): ReactNode {
  return records.formulas
    .filter(({ uuid }) => records.originals.get(uuid)?.uuid === original.uuid)
    .map((copy) => (
      <Fragment key={copy.uuid}>
        <CopyCard copy={copy} original={original} />
        <Copies of={copy} records={records} />
      </Fragment>
    ));
}

/** The client's formulas, the latest first. A conflict copy stands inside its original's visit. */
export function Visits({ records }: { records: ClientRecords }): ReactNode {
  const { t } = useLanguage();
  const { originals } = records;
  const formulas = records.formulas.filter(
    ({ uuid, clientUuid }) => originals.get(uuid)?.clientUuid !== clientUuid,
  );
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
          {(formula) => {
            // Here, an original is one that names another client, or none.
            const original = originals.get(formula.uuid);
            return (
              <li key={formula.uuid}>
                <VisitCard formula={formula} previous={formulas[formulas.indexOf(formula) + 1]}>
                  {original && <CopyNote copy={formula} original={original} />}
                  <Copies of={formula} records={records} />
                </VisitCard>
              </li>
            );
          }}
        </BoundedList>
      )}
      {isComparing && <CompareDialog formulas={formulas} onClose={() => setComparing(false)} />}
    </Section>
  );
}
