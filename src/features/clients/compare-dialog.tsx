import { useState, type ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import type { SavedFormula } from '@/device/db/formulas';
import { useLanguage } from '@/hooks/use-language';
import { Dialog } from '@/ui/dialog';
import { FieldGrid } from '@/ui/form/field-grid';
import { SelectField } from '@/ui/select-field';
import { ChangeList } from './change-list';

interface CompareDialogProps {
  /** The latest first. */
  formulas: SavedFormula[];
  onClose: () => void;
}

/** Compares any two visits. It starts with the client's first and latest. */
export function CompareDialog({ formulas, onClose }: CompareDialogProps): ReactNode {
  const { t, format } = useLanguage();
  const [fromUuid, setFromUuid] = useState<string>();
  const [toUuid, setToUuid] = useState<string>();
  const from = formulas.find(({ uuid }) => uuid === fromUuid) ?? formulas.at(-1);
  const to = formulas.find(({ uuid }) => uuid === toUuid) ?? formulas[0];
  const options = formulas.map(({ id, uuid, createdDate }) => (
    <option key={uuid} value={uuid}>
      {format.date(createdDate)} ·{' '}
      {t('FORMULA_NUMBERED', { number: String(id ?? referenceOf(uuid)) })}
    </option>
  ));
  return (
    <Dialog title={t('VISITS_COMPARE')} width="prose" onClose={onClose}>
      <FieldGrid>
        <SelectField
          label={t('VISITS_COMPARE_FROM')}
          value={from?.uuid}
          onChange={(event) => setFromUuid(event.target.value)}
        >
          {options}
        </SelectField>
        <SelectField
          label={t('VISITS_COMPARE_TO')}
          value={to?.uuid}
          onChange={(event) => setToUuid(event.target.value)}
        >
          {options}
        </SelectField>
      </FieldGrid>
      <div aria-live="polite">{from && to && <ChangeList before={from} after={to} />}</div>
    </Dialog>
  );
}
