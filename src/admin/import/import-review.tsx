import { Flex } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ImportReport } from '@/core/contract/catalogue-files';
import type { Fault } from '@/core/contract/errors';
import { faultOfError, isRefusal } from '@/device/api/errors';
import { useLanguage, type Language } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import { Loaded } from '../kit/loaded';
import { ChangeTables } from './change-tables';
import { FaultTable } from './fault-table';
import { RehearsalReport } from './rehearsal-report';
import { useImport, type ChosenFile, type ImportOptions } from './use-import';

const TRUSTED = ['name', 'id'] as const;

function summaryOf(report: ImportReport, { t, format }: Language): string {
  const counts = [
    ['IMPORT_COUNT_PRODUCTS', report.createdProducts],
    ['IMPORT_COUNT_INDICATORS', report.createdIndicators],
    ['IMPORT_COUNT_TERMS', report.createdTerms],
    ['IMPORT_COUNT_FIELDS', report.changedFields],
    ['IMPORT_COUNT_SCORES', report.changedScores],
    ['IMPORT_COUNT_OFFERS', report.changedOffers],
  ] as const;
  return format.list(counts.flatMap(([key, count]) => (count > 0 ? t(key, { count }) : [])));
}

function Applied({ report }: { report: ImportReport }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  return (
    <>
      <Alert tone="success" title={t('IMPORT_DONE')}>
        {summaryOf(report, language)}
      </Alert>
      {report.createdProducts > 0 && report.changedOffers === 0 && (
        <Alert>{t('IMPORT_OFFER_NEXT')}</Alert>
      )}
      <Flex wrap="wrap" gap="2">
        <ButtonLink to="/admin/readiness" variant="primary">
          {t('READINESS_TITLE')}
        </ButtonLink>
        <ButtonLink to="/admin/evaluations">{t('SCORES_TITLE')}</ButtonLink>
        <ButtonLink to="/local-admin/available-products">{t('IMPORT_OPEN_OFFER')}</ButtonLink>
      </Flex>
    </>
  );
}

export function Refusal({ faults }: { faults: Fault[] }): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <Alert tone="danger" title={t('IMPORT_REFUSED_TITLE')}>
        {t('IMPORT_REFUSED_TEXT')}
      </Alert>
      <FaultTable title={t('IMPORT_FAULTS')} faults={faults} />
    </>
  );
}

interface ImportReviewProps {
  file: ChosenFile;
  options: ImportOptions;
  onApplied?: () => void;
}

/** What a file would change, or what is wrong with it, and then what it has changed. */
export function ImportReview({ file, options, onApplied }: ImportReviewProps): ReactNode {
  const language = useLanguage();
  const { t, describeFault } = language;
  const [trust, setTrust] = useState<ImportOptions['trust']>();
  const [starters, setStarters] = useState<ImportOptions['starters']>('keep');
  const { preview, apply, applying } = useImport(file, { ...options, trust, starters }, onApplied);
  if (applying.data) return <Applied report={applying.data} />;

  const refusal = [preview.error, applying.error].find((error) => isRefusal(error, 'INVALID'));
  const faults = refusal?.body.errorDataList;
  const isDisputed = faults?.some(({ translationKey }) => translationKey === 'IMPORT_ID_DISAGREES');

  const show = (report: ImportReport): ReactNode => (
    <>
      <div aria-live="polite">
        {report.changes.length === 0 ? (
          <Alert>{t('IMPORT_NO_CHANGES')}</Alert>
        ) : (
          <Alert
            title={summaryOf(report, language)}
            action={
              <Button
                variant="primary"
                icon={Check}
                busy={applying.isPending || preview.isFetching}
                onClick={() => apply(report)}
              >
                {t('IMPORT_APPLY')}
              </Button>
            }
          >
            {t('IMPORT_NOT_YET')}
          </Alert>
        )}
      </div>
      {applying.error && <Alert tone="danger">{describeFault(faultOfError(applying.error))}</Alert>}
      <FaultTable title={t('IMPORT_NOTES')} faults={report.notes} />
      <RehearsalReport rehearsal={report.rehearsal} />
      <ChangeTables report={report} />
    </>
  );
  return (
    <>
      {(isDisputed || trust) && (
        <SelectField
          label={t('IMPORT_TRUST')}
          value={trust ?? ''}
          onChange={({ target }) => setTrust(TRUSTED.find((each) => each === target.value))}
        >
          <option value="">{t('IMPORT_TRUST_UNDECIDED')}</option>
          {TRUSTED.map((each) => (
            <option key={each} value={each}>
              {t(`IMPORT_TRUST_${each}`)}
            </option>
          ))}
        </SelectField>
      )}
      {(starters === 'replace' || Boolean(preview.data?.inherited.length)) && (
        <Switch
          label={t('IMPORT_REPLACE_STARTERS')}
          checked={starters === 'replace'}
          onChange={({ target }) => setStarters(target.checked ? 'replace' : 'keep')}
        />
      )}
      {faults ? <Refusal faults={faults} /> : <Loaded query={preview}>{show}</Loaded>}
    </>
  );
}
