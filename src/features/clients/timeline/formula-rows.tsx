import { ScrollText } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import type { SavedFormula } from '@/device/db/formulas';
import { CopyNote } from '@/entities/formula/copy-note';
import { CopyCard } from '../copy-card';
import type { ClientRecords } from '../use-records';
import { FormulaCard } from './formula-card';
import type { RowKind } from './row';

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

/** A conflict copy stands inside its original's row. */
export const withoutCopies = ({ formulas, originals }: ClientRecords): SavedFormula[] =>
  formulas.filter(({ uuid, clientUuid }) => originals.get(uuid)?.clientUuid !== clientUuid);

export const formulaRows: RowKind = (records) =>
  withoutCopies(records).map((formula, index, formulas) => {
    // Here, an original is one that names another client, or none.
    const original = records.originals.get(formula.uuid);
    return {
      key: formula.uuid,
      day: dayOf(formula.createdDate),
      createdDate: formula.createdDate,
      icon: ScrollText,
      content: (
        <FormulaCard formula={formula} previous={formulas[index + 1]}>
          {original && <CopyNote copy={formula} original={original} />}
          <Copies of={formula} records={records} />
        </FormulaCard>
      ),
    };
  });
