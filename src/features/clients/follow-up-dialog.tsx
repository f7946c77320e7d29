import { chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { dayOf, noonOf } from '@/core/domain/day';
import { MAX_COMMENT_LENGTH } from '@/core/domain/formula/formula';
import { withoutUnstorable } from '@/core/domain/values';
import { emptyVisit, isFollowUp, REGULARITIES, type Visit } from '@/core/domain/visit/visit';
import type { SavedVisit } from '@/device/db/visits';
import { VisitDialog } from '@/entities/visit/visit-dialog';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { SegmentedControl } from '@/ui/segmented-control';
import { SelectField } from '@/ui/select-field';
import { TextArea } from '@/ui/text-area';
import type { ClientRecords } from './use-records';

interface FollowUpDialogProps {
  clientUuid: string;
  records: ClientRecords;
  /** The visit to correct. */
  seen?: SavedVisit;
  onClose: () => void;
}

export function FollowUpDialog(props: FollowUpDialogProps): ReactNode {
  const { clientUuid, records, seen, onClose } = props;
  const { batches, formulas, walkInFormulas, visits } = records;
  const { t, format } = useLanguage();
  const [visit, setVisit] = useState((): Visit => {
    const day = dayOf(now());
    // A jar that was mixed today has hardly been used yet.
    const used = batches.find(({ mixedOn }) => mixedOn < day) ?? batches[0];
    return seen ?? { ...emptyVisit(clientUuid, day), batchUuid: used?.uuid ?? null };
  });
  const change = (fields: Partial<Visit>): void => setVisit({ ...visit, ...fields });
  const jar = batches.find(({ uuid }) => uuid === visit.batchUuid);
  const formula = [...formulas, ...walkInFormulas].find(
    ({ uuid }) => uuid === (visit.formulaUuid ?? jar?.formulaUuid),
  );
  const conditions = [
    ...((formula ?? formulas[0])?.skinIndicatorWithPriorityDtos ?? []),
    ...visits.flatMap(({ severities }) => severities),
  ];
  return (
    <VisitDialog
      title={t(isFollowUp(visit) ? 'FOLLOW_UP' : 'RATING')}
      {...{ visit, seen, visits, conditions, onClose }}
      onChange={change}
    >
      {isFollowUp(visit) && batches.length > 0 && (
        <SelectField
          label={t('FOLLOW_UP_JAR')}
          value={visit.batchUuid ?? ''}
          onChange={(event) => change({ batchUuid: event.target.value || null })}
        >
          {batches.map(({ uuid, number, mixedOn }) => (
            <option key={uuid} value={uuid}>
              {t('CLIENT_BATCH_MIXED', { date: format.date(noonOf(mixedOn)) })} · {number}
            </option>
          ))}
          <option value="">{t('FOLLOW_UP_NO_JAR')}</option>
        </SelectField>
      )}
      {isFollowUp(visit) && (
        <div>
          <chakra.p mb="1" fontWeight="medium">
            {t('FOLLOW_UP_USE')}
          </chakra.p>
          <SegmentedControl
            label={t('FOLLOW_UP_USE')}
            options={REGULARITIES.map((value) => ({ value, label: t(`FOLLOW_UP_USE_${value}`) }))}
            value={visit.regularity ?? undefined}
            onChange={(regularity) => change({ regularity })}
          />
        </div>
      )}
      <TextArea
        label={t('FOLLOW_UP_NOTE')}
        hint={t('FOLLOW_UP_NOTE_HINT', { max: MAX_COMMENT_LENGTH })}
        rows={2}
        maxLength={MAX_COMMENT_LENGTH}
        value={visit.note}
        onChange={(event) => change({ note: withoutUnstorable(event.target.value) })}
      />
    </VisitDialog>
  );
}
